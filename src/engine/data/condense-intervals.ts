// Replaces many distinct intervals by a few thousand of them, reweighted to give the same likelihood to many digits.
import { type AddFeatures, recombine, type Subset } from "../math/recombine";
import { middleOf, scan } from "./column";
import type { Intervals } from "./split";

/** The degrees of the polynomials whose sums are kept, by the result and by the rougher version that checks it. */
const [DEGREE, COARSE_DEGREE] = [6, 4];

/** Stands for the least or the greatest bound, which each have cells of their own. */
const FURTHEST = 1e5;

/**
 * t = asinh((x − middle)/core) + log((x − min)/(max − x)), over the cells' width. It stretches the places where a
 * log-probability can be singular or sharp, so that this is close to a polynomial within each whole step of t.
 */
function warped(bounds: readonly number[], width: number): Float64Array {
  const values = Float64Array.from(bounds);
  const column = scan(values, undefined);
  const { min, max } = column;
  const middle = middleOf(column);
  const distances = values
    .slice(0, 1000)
    .map((_, i, { length }) => Math.abs(values[Math.floor((i * values.length) / length)] - middle));
  const core = middleOf(scan(distances, undefined)) || max - min;
  return values.map((x) => {
    if (x === min || x === max) return x === min ? -FURTHEST : FURTHEST;
    return (Math.asinh((x - middle) / core) + Math.log(x - min) - Math.log(max - x)) / width;
  });
}

/** The intervals and a rougher version of them. Cells of a smaller `width` give more intervals and more digits. */
export function condenseIntervals({ lower, upper, w }: Intervals, width: number): [Intervals, Intervals] {
  const [s, t] = [warped(lower, width), warped(upper, width)];
  const cells = new Map<number, Subset>();
  w.forEach((weight, i) => {
    const key = Math.floor(s[i]) * 4 * FURTHEST + Math.floor(t[i]);
    let cell = cells.get(key);
    if (!cell) cells.set(key, (cell = { items: [], w: [] }));
    cell.items.push(i);
    cell.w.push(weight);
  });

  // log P is smooth once the log of the interval's length is taken off, so that is a feature too.
  function reduced(cell: Subset, degree: number): Subset {
    const length = upper[cell.items[0]] - lower[cell.items[0]];
    const add: AddFeatures = (i, weight, sums) => {
      const a = 2 * (s[i] - Math.floor(s[i])) - 1;
      const b = 2 * (t[i] - Math.floor(t[i])) - 1;
      let at = 0;
      for (let p = 0, power = weight; p <= degree; p++, power *= a)
        for (let q = p, term = power; q <= degree; q++, term *= b) sums[at++] += term;
      sums[at] += weight * Math.log((upper[i] - lower[i]) / length);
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
