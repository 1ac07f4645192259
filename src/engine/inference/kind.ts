import type { Dataset } from "../data/dataset";
import { momentsOf } from "../data/points";
import type { Kind } from "../models/kit/model";

const SMALL_COUNT = 30;

/** Whole numbers are counts if they are small, or if they repeat and either reach down to zero or vary as counts do. */
export function kindOf(data: Dataset, hasUnit: boolean = false): Kind {
  // A tally from 0 with an open last class, such as 5+, is still counts.
  const isTally =
    data.parts.exact.min === 0 && data.max <= SMALL_COUNT && Number.isInteger(data.max) && data.parts.above.n > 0;
  if (hasUnit || !(data.isExact || isTally) || data.min < 0 || data.firstFractional >= 0) return "measurements";
  if (data.max <= SMALL_COUNT) return "counts";
  const { exact } = data.groups();
  const { mean, variance } = momentsOf(exact);
  const dispersion = variance / (mean + data.origin);
  const repeats = Math.min(data.max - data.min + 1, data.groups().check ? Infinity : exact.x.length) <= 0.8 * data.n;
  return repeats && (data.min <= 3 || (data.n >= SMALL_COUNT && dispersion > 0.5 && dispersion < 2))
    ? "counts"
    : "measurements";
}
