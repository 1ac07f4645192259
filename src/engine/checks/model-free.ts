// A quantile with no model: the sample's own, with the interval that the binomial count of values below it gives.
import type { Dataset } from "../data/dataset";
import { empiricalOf, petoSizes, SORT_UP_TO } from "../data/empirical";
import { mapPoints } from "../data/points";
import { exactBetween } from "../data/window";
import type { Fitted } from "../inference/fitted";
import { parseQuantity } from "../inference/quantities";
import { logit } from "../math/logs";
import { firstPassing } from "../math/roots";
import { betaLogTail } from "../math/tails";
import type { Estimate, Fit, Interval, ModelFree } from "../results";

export function modelFreeQuantile(data: Dataset, p: number, level: number): ModelFree {
  const { n, origin } = data;
  const reach = (10 * Math.sqrt(n * p * (1 - p)) + 50) / n;
  const isLarge = data.censored === 0 && data.sample.values.length > SORT_UP_TO;
  const { mass, bounds } = isLarge
    ? { mass: mapPoints(exactBetween(data, p - reach, p + reach), (x) => x + origin), bounds: undefined }
    : empiricalOf(data);
  let sum = 0;
  const cumulative = Array.from(mass.w, (weight) => (sum += weight));
  const sizes = data.parts.above.n ? petoSizes(data, mass) : undefined;
  const first = (test: (i: number) => boolean): number => firstPassing((i) => i >= cumulative.length || test(i), 0);
  const valueAt = (i: number): number => mass.x[i] ?? Infinity;

  // With m values and c of them up to the ith point, the count below the true quantile is binomial.
  const logAlpha = Math.log((1 - level) / 2);
  function counts(i: number): [number, number] {
    const size = sizes?.[Math.max(0, i)] ?? n;
    return [size, (size * (cumulative[i] ?? 0)) / n];
  }
  function atMost(i: number): number {
    const [size, count] = counts(i);
    return count >= size ? 0 : betaLogTail("upper", count + 1, size - count, logit(p));
  }
  function atLeast(i: number): number {
    const [size, count] = counts(i);
    return count <= 0 ? 0 : betaLogTail("lower", count, size - count + 1, logit(p));
  }
  const lowIndex =
    atMost(-1) > logAlpha
      ? -1
      : Math.min(
          first((i) => atMost(i) > logAlpha),
          cumulative.length - 1,
        );
  const highIndex = first((i) => atLeast(i) <= logAlpha);
  const interval: Interval = [
    lowIndex < 0 ? -Infinity : (bounds?.[lowIndex][0] ?? valueAt(lowIndex)),
    bounds?.[highIndex]?.[1] ?? valueAt(highIndex),
  ];

  const ranked = (rank: number): number => valueAt(first((i) => cumulative[i] >= rank - 1e-9));
  if (data.censored > 0) return { estimate: ranked(n * p), interval };
  // Linear between order statistics, as numpy and R do by default.
  const position = 1 + Math.max(0, n - 1) * p;
  const [below, above] = [Math.floor(position), Math.ceil(position)].map((rank) => ranked(Math.min(rank, n)));
  return { estimate: below + (position % 1) * (above - below), interval };
}

/** The estimate of a quantity and, if that is a quantile, the data's own beside it. */
export function withOwnQuantile(data: Dataset, text: string, estimate: Estimate): Estimate {
  const request = parseQuantity(text);
  if (request.kind !== "quantile") return estimate;
  return { ...estimate, empirical: modelFreeQuantile(data, request.p, estimate.level) };
}

/** The fit with the data's own quantile beside each of the model's. */
export function withModelFree({ data }: Fitted, fit: Fit): Fit {
  if (!fit.quantities) return fit;
  const quantities = Object.entries(fit.quantities).map(([text, estimate]) => [
    text,
    withOwnQuantile(data, text, estimate),
  ]);
  return { ...fit, quantities: Object.fromEntries(quantities) };
}
