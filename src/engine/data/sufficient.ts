// Short cuts from a large sample of exact values to points that give one kind of likelihood exactly.
import { scannedMoments } from "./column";
import type { Dataset } from "./dataset";
import { logMoments } from "./log-moments";
import { mapPoints, type Points, quantileOf, sumOf, twoPoints } from "./points";
import { exactBetween } from "./window";

/** Two points with the sample's mean and variance, at no cost beyond the first pass. */
export function byMoments(data: Dataset): Points | undefined {
  const moments = scannedMoments(data.parts.exact, data.origin);
  return moments && twoPoints(moments);
}

/** Two points with the mean and variance of log x. */
export function byLogMoments({ parts, origin, middle }: Dataset): Points | undefined {
  const moments = origin === 0 ? logMoments(parts.exact, middle) : undefined;
  return moments && mapPoints(twoPoints(moments), (y) => middle * Math.exp(y));
}

/** With the values and their running product within these factors of 1, eight more values cannot make it overflow. */
const VALUE_RANGE = 1e15;
const PRODUCT_RANGE = 1e180;

/** Σ log(x/unit), with one log for each product of many values. */
function sumOfLogs(values: Float64Array, unit: number): number {
  const [scale, least] = [unit ** -4, 1 / PRODUCT_RANGE];
  const inEights = values.length & 0x3ffffff8;
  let sum = 0;
  let product = 1;
  for (let i = 0; i < inEights; i += 8) {
    const first = values[i] * values[i + 1] * (values[i + 2] * values[i + 3]) * scale;
    product *= first * (values[i + 4] * values[i + 5] * (values[i + 6] * values[i + 7]) * scale);
    if (product < PRODUCT_RANGE && product > least) continue;
    sum += Math.log(product);
    product = 1;
  }
  for (let i = inEights; i < values.length; i++) sum += Math.log(values[i] / unit);
  return sum + Math.log(product);
}

/** The mean of log(x/unit), where the data allow the quick way to it. */
function meanLog({ parts, origin }: Dataset, unit: number): number {
  const { values, weights, min, max, n } = parts.exact;
  const inRange = min > unit / VALUE_RANGE && max < unit * VALUE_RANGE && Math.abs(Math.log10(unit)) < 60;
  // Far from zero, the logs agree to too many digits.
  return weights || origin !== 0 || !inRange ? NaN : sumOfLogs(values, unit) / n;
}

/** Two points whose xᵖ have the sample's arithmetic and geometric means, m and g: the roots of y² − 2my + g². */
export function byBothMeans(power: 1 | 2): (data: Dataset) => Points | undefined {
  return (data) => {
    const { mean = NaN, variance = NaN } = scannedMoments(data.parts.exact, 0) ?? {};
    const centre = power === 1 ? mean : Math.sqrt(mean * mean + variance);
    const logRatio = 2 * power * meanLog(data, centre);
    const larger = 1 + Math.sqrt(-Math.expm1(logRatio));
    const x = [Math.exp(logRatio) / larger, larger].map((y) => centre * y ** (1 / power));
    return larger > 1 ? { x, w: [data.n / 2, data.n / 2] } : undefined;
  };
}

/** The least value, and a second point that gives the sample's geometric mean. */
export function byLeastAndLogs(data: Dataset): Points | undefined {
  const other = data.min * Math.exp(2 * meanLog(data, data.min));
  return other > data.min ? { x: [data.min, other], w: [data.n / 2, data.n / 2] } : undefined;
}

export function byExtremes({ min, max, origin, n }: Dataset): Points {
  return { x: [min - origin, max - origin], w: [n / 2, n / 2] };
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
