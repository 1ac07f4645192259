// Looks at the values in their order for signs that they are not independent, which would make every interval too narrow.
import type { Dataset } from "../data/dataset";
import { quantileOf } from "../data/points";
import { clamp } from "../math/local";

export type Dependence =
  | {
      kind: "warm-up";
      /** How many values at the start differ from the rest. */ count: number;
      direction: "higher" | "lower";
    }
  | { kind: "trend"; direction: "higher" | "lower" }
  | { kind: "autocorrelation"; /** Between neighbours. */ correlation: number };

const FEWEST = 15;

/** Each test alone gives a false alarm about once in 500 times. */
const Z = 3.1;
const Z_OF_BEST_SPLIT = 3.7;

/** In a huge sample, slight dependence is detectable but harmless. */
const LEAST_CORRELATION = 0.05;

/** The values with their tails pulled in, so that outliers do not decide, and standardised. */
function scores(data: Dataset): Float64Array {
  const { values, min, max } = data.parts.exact;
  const [low, high] = [0.05, 0.95].map((p) => quantileOf(data.groups().exact, p) + data.origin);
  const [from, to] = low < high ? [low, high] : [min, max];
  const score = new Float64Array(values.length);
  let [sum, squares] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    const share = (score[i] = (clamp(values[i], from, to) - from) / (to - from));
    sum += share;
    squares += share * share;
  }
  const mean = sum / values.length;
  const inverseSd = 1 / Math.sqrt(squares / values.length - mean * mean);
  for (let i = 0; i < values.length; i++) score[i] = (score[i] - mean) * inverseSd;
  return score;
}

function isSorted(values: Float64Array): boolean {
  return [1, -1].some((sign) => values.every((value, i) => i === 0 || sign * (value - values[i - 1]) >= 0));
}

/** Undefined if the values look independent, or if their order means nothing: sorted values, or a frequency table. */
export function dependenceOf(data: Dataset): Dependence | undefined {
  const { values, weights } = data.parts.exact;
  const n = values.length;
  if (n < FEWEST || weights || isSorted(values)) return undefined;
  const score = scores(data);
  let [lagged, trend, running, skew] = [0, 0, 0, 0];
  let split = { count: 0, z: 0, square: 0 };
  for (let i = 0; i < n; i++) {
    if (i > 0) lagged += score[i] * score[i - 1];
    trend += score[i] * i;
    skew += score[i] * score[i] * score[i];
    running += score[i];
    // The squared z of the mean of the first i + 1 values against the rest.
    if (i >= 2 && i < n / 4 && running * running * n > split.square * (i + 1) * (n - i - 1)) {
      const z = running * Math.sqrt(n / ((i + 1) * (n - i - 1)));
      split = { count: i + 1, z, square: z * z };
    }
  }
  const correlation = lagged / n;
  const trendZ = trend * Math.sqrt(12 / (n * n * n));
  // The mean of a few skewed values reaches further on its long side.
  const allowance =
    (Math.max(0, (Math.sign(split.z) * skew) / n) * (Z_OF_BEST_SPLIT ** 2 - 1)) / (6 * Math.sqrt(split.count));
  const lagZ = correlation * Math.sqrt(n) - (Math.max(0, skew / n) ** 2 * (Z * Z - 1)) / (6 * Math.sqrt(n));
  const isAutocorrelated = lagZ > Z && correlation > LEAST_CORRELATION;
  // Autocorrelation alone makes stretches stray, by this factor in variance.
  const inflation = isAutocorrelated ? Math.sqrt((1 + correlation) / (1 - correlation)) : 1;
  const direction = (sign: number): "higher" | "lower" => (sign > 0 ? "higher" : "lower");
  const explains = (z: number): boolean => (z * z) / n > correlation / 2 || Math.abs(z) > 2 * Z * inflation;
  if (Math.abs(split.z) > Math.max(Z_OF_BEST_SPLIT + allowance, Math.abs(trendZ)) && explains(split.z))
    return { kind: "warm-up", count: split.count, direction: direction(split.z) };
  if (Math.abs(trendZ) > Z && explains(trendZ)) return { kind: "trend", direction: direction(trendZ) };
  return isAutocorrelated ? { kind: "autocorrelation", correlation } : undefined;
}
