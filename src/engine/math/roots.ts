import { clamp } from "./local";

/** The root of f between a and b, where it has opposite signs, by regula falsi with the Anderson–Björck rule. */
function rootBetween(f: (x: number) => number, a: number, fa: number, b: number, fb: number, within: number): number {
  let width = Infinity;
  for (let count = 1; count < 400; count++) {
    let x = b - (fb * (b - a)) / (fb - fa);
    const precision = within + 4e-16 * Math.abs(b);
    if (Math.abs(b - a) <= precision) break;
    // Every fourth step must see the bracket halved, which bounds the work on awkward functions.
    const slow = count % 4 === 0 && Math.abs(b - a) > width / 2;
    if (count % 4 === 0) width = Math.abs(b - a);
    if (slow || !Number.isFinite(fa - fb)) x = (a + b) / 2;
    else if (Math.abs(x - b) < precision / 2) x = b + (Math.sign(a - b) * precision) / 2;
    const fx = f(x);
    if (fx === 0) return x;
    if (Number.isNaN(fx)) return NaN;
    if (fx > 0 !== fb > 0) {
      a = b;
      fa = fb;
    } else fa *= fx / fb < 1 ? 1 - fx / fb : 0.5;
    b = x;
    fb = fx;
  }
  return b;
}

export interface RootSearch {
  start: number;
  /** Roughly the slope of f; it must have the right sign. */
  slope: number;
  /** The distance over which f changes appreciably. */
  unit: number;
  min?: number;
  max?: number;
}

/** The root of a monotone function, or NaN if it has none in the range. */
export function findRoot(f: (x: number) => number, search: RootSearch): number {
  const { slope, unit, min = -Infinity, max = Infinity } = search;
  const within = 1e-14 * unit;
  let x = search.start;
  let fx = f(x);
  let step = clamp(-fx / slope, -8 * unit, 8 * unit);
  for (let count = 0; count < 100 && !Number.isNaN(step); count++) {
    if (Math.abs(step) <= within + 2e-16 * Math.abs(x)) break;
    const next = clamp(x + step, min, max);
    if (next === x) break;
    const fNext = f(next);
    if (fNext === 0) return next;
    if (Number.isNaN(fNext)) {
      step /= 4;
      continue;
    }
    if (fNext > 0 !== fx > 0) return rootBetween(f, x, fx, next, fNext, within);
    // Past a turning point there is no root on this branch.
    if (Math.abs(fNext) > Math.abs(fx)) break;
    // The secant's step if it is closing in fast; otherwise a longer one, to bracket the root.
    const ratio = fNext / (fx - fNext);
    step *= ratio > 0 && ratio < 0.3 ? ratio * 1.000001 : ratio > 0 && ratio < 2 ? 2 * ratio : 4;
    x = next;
    fx = fNext;
  }
  return Math.abs(fx) < Math.abs(slope) * (1e-9 * unit + 1e-15 * Math.abs(x)) ? x : NaN;
}

/** The least whole number from 0 up that passes a test which, once true, stays true. */
export function firstPassing(passes: (count: number) => boolean, guess: number): number {
  let high = Math.max(0, Math.round(guess) || 0);
  let low = high - 1;
  for (let step = 1; !passes(high); step *= 2) {
    if (high > 1e70) return Infinity;
    low = high;
    high += step;
  }
  for (let step = 1; low >= 0 && passes(low); step *= 2) {
    high = low;
    low = Math.max(-1, low - step);
  }
  for (let middle; (middle = Math.floor((low + high) / 2)) > low && middle < high;) {
    if (passes(middle)) high = middle;
    else low = middle;
  }
  return high;
}
