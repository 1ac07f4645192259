import { clamp } from "../math/local";
import { countValues } from "./count";
import { type Moments, quantileOf } from "./points";

/** Unsorted values with what one pass over them tells. */
export interface Column {
  values: Float64Array;
  weights: Float64Array | undefined;
  min: number;
  max: number;
  n: number;
  /** Σ w·d and Σ w·d², with d = x − centre. */
  centre: number;
  sum: number;
  squares: number;
  /** What `distinctOf` has found. */
  distinct?: Column;
}

const PROBES = 31;

/** Fewer values are as quick to take one by one. */
const FEWEST_IN_EIGHTS = 400;

/** V8 compiles a function that is called often better than one that is stuck in a long loop. */
const BLOCK = 8192;

/** Counts and rounded values are counted at once. Others only when that is needed, since summing them is quicker. */
export function scan(values: Float64Array, weights: Float64Array | undefined, isRounded: boolean = false): Column {
  const seemsWhole = values.subarray(0, 8).every(Number.isInteger);
  const distinct = isRounded || seemsWhole ? counted(values, weights) : undefined;
  return distinct ? { ...distinct, values, weights, distinct } : summed(values, weights);
}

function counted(values: Float64Array, weights: Float64Array | undefined): Column | undefined {
  const table = weights ? undefined : countValues(values);
  return table && summed(Float64Array.from(table.x), Float64Array.from(table.w), quantileOf(table, 0.5));
}

/** The distinct values with their weights, if they are few among many. Otherwise the column itself. */
export function distinctOf(column: Column): Column {
  return (column.distinct ??= counted(column.values, column.weights) ?? column);
}

/** Adds values to the min, max, sum and squares in `totals`, eight at a time so that no addition waits for the one before. */
function addInEights(values: Float64Array, near: number, totals: Float64Array): void {
  const centre = near - 0;
  let min = totals[0], max = totals[1], sum = -0, squares = -0; // prettier-ignore
  // prettier-ignore
  for (let i = 0, end = values.length & 0x3ffffff8; i < end; i += 8) {
    let a = values[i], b = values[i + 1], c = values[i + 2], d = values[i + 3];
    let e = values[i + 4], f = values[i + 5], g = values[i + 6], h = values[i + 7];
    if (
      a < min || a > max || b < min || b > max || c < min || c > max || d < min || d > max ||
      e < min || e > max || f < min || f > max || g < min || g > max || h < min || h > max
    ) {
      min = Math.min(min, a, b, c, d, e, f, g, h);
      max = Math.max(max, a, b, c, d, e, f, g, h);
    }
    a -= centre; b -= centre; c -= centre; d -= centre; e -= centre; f -= centre; g -= centre; h -= centre;
    sum += a + b + (c + d) + (e + f + (g + h));
    squares += a * a + b * b + (c * c + d * d) + (e * e + f * f + (g * g + h * h));
  }
  totals[0] = min;
  totals[1] = max;
  totals[2] += sum;
  totals[3] += squares;
}

function summed(values: Float64Array, weights: Float64Array | undefined, near?: number): Column {
  const inEights = weights || values.length < FEWEST_IN_EIGHTS ? 0 : values.length & ~7;
  const centre = near ?? (inEights ? middleOf({ values, min: -Infinity, max: Infinity }) : (values[0] ?? 0));
  const totals = Float64Array.of(Infinity, -Infinity, 0, 0);
  for (let from = 0; from < inEights; from += BLOCK) addInEights(values.subarray(from, from + BLOCK), centre, totals);
  let [min, max, sum, squares] = totals;
  let n = inEights;
  for (let i = inEights; i < values.length; i++) {
    const x = values[i];
    const w = weights === undefined ? 1 : weights[i];
    if (x < min) min = x;
    if (x > max) max = x;
    n += w;
    sum += w * (x - centre);
    squares += w * (x - centre) * (x - centre);
  }
  return { values, weights, min, max, n, centre, sum, squares };
}

/** The moments about `origin`, or undefined where the single pass lost them to overflow or cancellation. */
export function scannedMoments({ n, centre, sum, squares }: Column, origin: number): Moments | undefined {
  const variance = squares / n - (sum / n) ** 2;
  const sound = variance > 1e-250 && variance < 1e250 && variance > (1e-4 * squares) / n;
  return sound ? { n, mean: centre - origin + sum / n, variance } : undefined;
}

/** A value in the thick of the data and strictly between the extremes: the median of a few evenly spaced ones. */
export function middleOf({ values, min, max }: Pick<Column, "values" | "min" | "max">): number {
  const probes: number[] = [];
  const stride = Math.max(1, values.length / PROBES);
  for (let at = 0; at < values.length; at += stride) {
    const x = values[Math.floor(at)];
    if (x > min && x < max) probes.push(x);
  }
  return probes.length ? new Float64Array(probes).sort()[probes.length >> 1] : clamp(min / 2 + max / 2, min, max);
}

export function areWhole(column: Column): boolean {
  const { values } = column.distinct ?? column;
  for (let i = 0; i < values.length; i++) if (values[i] !== Math.floor(values[i])) return false;
  return true;
}

/** Whether the values never fall, or never rise. */
export function isSorted(values: Float64Array): boolean {
  return [1, -1].some((sign) => values.every((x, i) => i === 0 || sign * x >= sign * values[i - 1]));
}
