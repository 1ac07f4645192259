// Short cuts from a large sample of exact values to points that give one kind of likelihood exactly.
import { scannedMoments } from "./column";
import type { Dataset } from "./dataset";
import { type Points, quantileOf, sumOf, twoPoints } from "./points";
import { exactBetween } from "./window";

/** Two points with the sample's mean and variance, at no cost beyond the first pass. */
export function byMoments(data: Dataset): Points | undefined {
  const moments = scannedMoments(data.parts.exact, data.origin);
  return moments && twoPoints(moments);
}

/** Products of this many values stay in range if the values lie within this factor of 1. */
const PRODUCT_OF = 32;
const PRODUCT_RANGE = 1e9;

/** Σ log(x/unit), with one log for each product of many values. */
function sumOfLogs(values: Float64Array, unit: number): number {
  const scale = unit ** -4;
  const whole = values.length - (values.length % PRODUCT_OF);
  let sum = 0;
  for (let start = 0; start < whole; start += PRODUCT_OF) {
    let product = 1;
    for (let i = start; i < start + PRODUCT_OF; i += 4)
      product *= values[i] * values[i + 1] * (values[i + 2] * values[i + 3]) * scale;
    sum += Math.log(product);
  }
  for (let i = whole; i < values.length; i++) sum += Math.log(values[i] / unit);
  return sum;
}

/** Two points with the sample's arithmetic and geometric means, m and g: the roots of x² − 2mx + g². */
export function byBothMeans(data: Dataset): Points | undefined {
  const { values, weights, min, max, n } = data.parts.exact;
  const mean = scannedMoments(data.parts.exact, 0)?.mean ?? NaN;
  const inRange = min > mean / PRODUCT_RANGE && max < mean * PRODUCT_RANGE && Math.abs(Math.log10(mean)) < 60;
  // Far from zero the two means agree to too many digits.
  if (weights || data.origin !== 0 || !inRange) return undefined;
  const logRatio = (2 * sumOfLogs(values, mean)) / n;
  const larger = 1 + Math.sqrt(-Math.expm1(logRatio));
  return { x: [(mean * Math.exp(logRatio)) / larger, mean * larger], w: [n / 2, n / 2] };
}

/** The values are kept out to where the log-likelihood has fallen by this much: beyond any region that is drawn. */
const WINDOW_DROP = 60;

/** Fewer values than this are quicker to sort. */
const WINDOW_FROM = 3000;

/** The values near the median as they are, and each flank as its mean: enough for Σ|x − m| with m near the median. */
export function aroundMedian(data: Dataset): Points | undefined {
  if (data.parts.exact.values.length < WINDOW_FROM) return undefined;
  const rough = data.groups("binned").exact;
  const median = quantileOf(rough, 0.5);
  const distance = (from: number): number => sumOf(rough, (x) => Math.abs(x - from));
  const isFar = (p: number): boolean =>
    data.n * Math.log(distance(quantileOf(rough, p)) / distance(median)) > WINDOW_DROP;
  let reach = 6 / Math.sqrt(data.n);
  while (reach < 0.5 && !(isFar(0.5 - reach) && isFar(0.5 + reach))) reach *= 2;
  if (reach >= 0.5) return undefined;
  return exactBetween(data, 0.5 - reach, 0.5 + reach);
}
