import { clamp } from "../math/local";
import { countWhole } from "./count";
import type { Moments } from "./points";

/** Unsorted values with what one pass over them tells. */
export interface Column {
  values: Float64Array;
  weights: Float64Array | undefined;
  min: number;
  max: number;
  n: number;
  /** Σ w·d and Σ w·d², with d measured from the first value. */
  sum: number;
  squares: number;
  /** The distinct values and their weights, if they are many and whole. */
  counted?: Column;
}

const PROBES = 31;

export function scan(values: Float64Array, weights: Float64Array | undefined): Column {
  const table = weights ? undefined : countWhole(values);
  if (!table) return summed(values, weights, values.length ? values[0] : 0);
  const counted = scan(table.values, table.weights);
  // The sums are measured from the sample's first value, not the table's.
  return { ...summed(table.values, table.weights, values[0]), values, weights, counted };
}

function summed(values: Float64Array, weights: Float64Array | undefined, first: number): Column {
  let min = Infinity;
  let max = -Infinity;
  let sum = 0;
  let squares = 0;
  // Eight at a time, so that each addition does not wait for the one before. Unlike +, | needs no check for overflow.
  const inEights = weights ? 0 : values.length & ~7;
  // prettier-ignore
  for (let i = 0; i < inEights; i = (i + 8) | 0) {
    let a = values[i], b = values[i | 1], c = values[i | 2], d = values[i | 3];
    let e = values[i | 4], f = values[i | 5], g = values[i | 6], h = values[i | 7];
    if (
      a < min || a > max || b < min || b > max || c < min || c > max || d < min || d > max ||
      e < min || e > max || f < min || f > max || g < min || g > max || h < min || h > max
    ) {
      min = Math.min(min, a, b, c, d, e, f, g, h);
      max = Math.max(max, a, b, c, d, e, f, g, h);
    }
    a -= first; b -= first; c -= first; d -= first; e -= first; f -= first; g -= first; h -= first;
    sum += a + b + (c + d) + (e + f + (g + h));
    squares += a * a + b * b + (c * c + d * d) + (e * e + f * f + (g * g + h * h));
  }
  let n = inEights;
  for (let i = inEights; i < values.length; i++) {
    const x = values[i];
    const w = weights === undefined ? 1 : weights[i];
    if (x < min) min = x;
    if (x > max) max = x;
    n += w;
    sum += w * (x - first);
    squares += w * (x - first) * (x - first);
  }
  return { values, weights, min, max, n, sum, squares };
}

/** The moments about `origin`, or undefined where the single pass lost them to overflow or cancellation. */
export function scannedMoments({ values, n, sum, squares }: Column, origin: number): Moments | undefined {
  const variance = squares / n - (sum / n) ** 2;
  const sound = variance > 1e-250 && variance < 1e250 && variance > (1e-4 * squares) / n;
  return sound ? { n, mean: values[0] - origin + sum / n, variance } : undefined;
}

/** A value in the thick of the data and strictly between the extremes: the median of a few evenly spaced ones. */
export function middleOf({ values, min, max }: Column): number {
  const probes: number[] = [];
  const stride = Math.max(1, values.length / PROBES);
  for (let at = 0; at < values.length; at += stride) {
    const x = values[Math.floor(at)];
    if (x > min && x < max) probes.push(x);
  }
  return probes.length ? new Float64Array(probes).sort()[probes.length >> 1] : clamp(min / 2 + max / 2, min, max);
}

export function areWhole({ values, counted }: Column): boolean {
  if (counted) return true;
  for (let i = 0; i < values.length; i++) if (values[i] !== Math.floor(values[i])) return false;
  return true;
}

/** Whether the values never fall, or never rise. */
export function isSorted(values: Float64Array): boolean {
  return [1, -1].some((sign) => values.every((x, i) => i === 0 || sign * x >= sign * values[i - 1]));
}
