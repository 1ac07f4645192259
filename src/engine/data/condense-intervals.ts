// Replaces many distinct intervals by a few thousand of them, reweighted to give the same likelihood to many digits.
import { clamp } from "../math/local";
import { type AddFeatures, recombine, type Subset } from "../math/recombine";
import { middleOf, scan } from "./column";
import type { Intervals } from "./split";

/** The degrees of the polynomials whose sums are kept, by the result and by the rougher version that checks it. */
const [DEGREE, COARSE_DEGREE] = [6, 4];

/** Stands for the least or the greatest bound, which each have cells of their own. */
const FURTHEST = 4000;

const PROBES = 31;

/**
 * t = asinh((x − middle)/core) + log((x − min)/(max − x)), over the cells' width. It stretches the places where a
 * log-probability can be singular or sharp, so that this is close to a polynomial within each whole step of t.
 */
function warpFor(bounds: readonly number[], width: number): (x: number) => number {
  const column = scan(new Float64Array(bounds), undefined);
  const { min, max } = column;
  const middle = middleOf(column);
  const distances = new Float64Array(PROBES).map((_, i) =>
    Math.abs(bounds[Math.floor((i * bounds.length) / PROBES)] - middle),
  );
  const core = middleOf(scan(distances, undefined)) || max - min;
  return (x) => {
    const far = Math.abs(x - middle) / core;
    const stretch = far + (far < 1e8 ? Math.sqrt(far * far + 1) : far);
    const t = Math.log(((x < middle ? 1 / stretch : stretch) * (x - min)) / (max - x)) / width;
    return clamp(t || 0, -FURTHEST, FURTHEST);
  };
}

/** The intervals and a rougher version of them. Cells of a smaller `width` give more intervals and more digits. */
export function condenseIntervals({ lower, upper, w }: Intervals, width: number): [Intervals, Intervals] {
  const [warpLower, warpUpper] = [warpFor(lower, width), warpFor(upper, width)];
  const cells = new Map<number, Subset>();
  // For each interval, where each bound lies in its cell, from −1 to 1, and the log of its length.
  const places = new Float64Array(3 * w.length);
  for (let i = 0; i < w.length; i++) {
    const s = warpLower(lower[i]);
    const t = warpUpper(upper[i]);
    const key = (4 * FURTHEST * Math.floor(s) + Math.floor(t)) | 0;
    let cell = cells.get(key);
    if (!cell) cells.set(key, (cell = { items: [], w: [] }));
    cell.items.push(i);
    cell.w.push(w[i]);
    places[3 * i] = 2 * (s - Math.floor(s)) - 1;
    places[3 * i + 1] = 2 * (t - Math.floor(t)) - 1;
    places[3 * i + 2] = Math.log(upper[i] - lower[i]);
  }

  // log P is smooth once the log of the length is taken off, so that is a feature too.
  function reduced(cell: Subset, degree: number): Subset {
    const typicalLength = places[3 * cell.items[0] + 2];
    const add: AddFeatures = (i, weight, sums) => {
      const a = places[3 * i];
      const b = places[3 * i + 1];
      let at = 0;
      for (let p = 0, power = weight; p <= degree; p++, power *= a)
        for (let q = p, term = power; q <= degree; q++, term *= b) sums[at++] += term;
      sums[at] += weight * (places[3 * i + 2] - typicalLength);
    };
    return recombine(cell, ((degree + 1) * (degree + 2)) / 2 + 1, add);
  }
  function intervalsOf(subsets: Subset[]): Intervals {
    const items = subsets.flatMap(({ items }) => items);
    return { lower: items.map((i) => lower[i]), upper: items.map((i) => upper[i]), w: subsets.flatMap(({ w }) => w) };
  }
  const kept = [...cells.values()].map((cell) => reduced(cell, DEGREE));
  return [intervalsOf(kept), intervalsOf(kept.map((cell) => reduced(cell, COARSE_DEGREE)))];
}
