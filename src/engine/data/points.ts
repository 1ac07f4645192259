import { Jet } from "../math/jet";

/** A weighted sample, in ascending order. */
export interface Points {
  x: ArrayLike<number>;
  w: ArrayLike<number>;
}

export const NO_POINTS: Points = { x: [], w: [] };

export function onePoint(x: number): Points {
  return { x: [x], w: [1] };
}

/** The distinct values, less `origin`, with their total weights. */
export function tally(values: ArrayLike<number>, weights: ArrayLike<number> | undefined, origin: number = 0): Points {
  const sorted = new Float64Array(values).sort();
  const x: number[] = [];
  const w: number[] = [];
  for (let i = 0; i < sorted.length; i++) {
    if (i > 0 && sorted[i] === sorted[i - 1]) w[w.length - 1] += weights ? 0 : 1;
    else {
      x.push(sorted[i] - origin);
      w.push(weights ? 0 : 1);
    }
  }
  if (weights) for (let i = 0; i < sorted.length; i++) w[countBelow(x, values[i] - origin)] += weights[i];
  return { x, w };
}

/** How many of the sorted values are less than `limit`. */
export function countBelow(sorted: ArrayLike<number>, limit: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

function mergeTwo(a: Points, b: Points): Points {
  if (a.x.length === 0 || b.x.length === 0) return a.x.length ? a : b;
  const [x, w]: number[][] = [[], []];
  for (let i = 0, j = 0; i < a.x.length || j < b.x.length;) {
    const isFirst = j === b.x.length || (i < a.x.length && a.x[i] <= b.x[j]);
    const value = isFirst ? a.x[i] : b.x[j];
    const weight = isFirst ? a.w[i++] : b.w[j++];
    if (x.length && value === x[x.length - 1]) w[w.length - 1] += weight;
    else {
      x.push(value);
      w.push(weight);
    }
  }
  return { x, w };
}

export function merge(parts: readonly Points[]): Points {
  return parts.reduce(mergeTwo, NO_POINTS);
}

export function slice({ x, w }: Points, from: number, to?: number): Points {
  return { x: Array.prototype.slice.call(x, from, to), w: Array.prototype.slice.call(w, from, to) };
}

/** The image under an increasing function. */
export function mapPoints({ x, w }: Points, f: (x: number) => number): Points {
  const image: number[] = [];
  for (let i = 0; i < x.length; i++) image.push(f(x[i]));
  return { x: image, w };
}

export function totalWeight({ w }: Points): number {
  let sum = 0;
  for (let i = 0; i < w.length; i++) sum += w[i];
  return sum;
}

/** Σ w·f(x). */
export function sumOf({ x, w }: Points, f: (x: number) => number): number {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += w[i] * f(x[i]);
  return sum;
}

export function sumOfJets({ x, w }: Points, f: (x: number) => Jet): Jet {
  let sum = new Jet(0);
  for (let i = 0; i < x.length; i++) sum = sum.plus(f(x[i]).scale(w[i]));
  return sum;
}

export function meanOf(points: Points, f: (x: number) => number): number {
  return sumOf(points, f) / totalWeight(points);
}

export interface Moments {
  n: number;
  mean: number;
  /** With divisor n. */
  variance: number;
}

export function momentsOf({ x, w }: Points): Moments {
  let n = 0;
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < x.length; i++) {
    n += w[i];
    sum += w[i] * x[i];
  }
  const mean = x.length === 1 ? x[0] : sum / n;
  for (let i = 0; i < x.length; i++) squares += w[i] * (x[i] - mean) * (x[i] - mean);
  return { n, mean, variance: squares / n };
}

/** Two points with the same weight, mean and variance. */
export function twoPoints({ n, mean, variance }: Moments): Points {
  return { x: [mean - Math.sqrt(variance), mean + Math.sqrt(variance)], w: [n / 2, n / 2] };
}

/** The value with a share p of the weight below it; midway between two values if the share falls between them. */
export function quantileOf(points: Points, p: number): number {
  const { x, w } = points;
  let remaining = p * totalWeight(points);
  for (let i = 0; i < x.length - 1; i++) {
    remaining -= w[i];
    if (remaining <= 0) return remaining < 0 ? x[i] : (x[i] + x[i + 1]) / 2;
  }
  return x[x.length - 1];
}

export function lowest({ x }: Points): number {
  return x.length ? x[0] : Infinity;
}

export function highest({ x }: Points): number {
  return x.length ? x[x.length - 1] : -Infinity;
}

/** The interquartile range; where ties make that zero, the sd; and 1 for constant data. */
export function spreadOf(points: Points): number {
  return quantileOf(points, 0.75) - quantileOf(points, 0.25) || Math.sqrt(momentsOf(points).variance) || 1;
}
