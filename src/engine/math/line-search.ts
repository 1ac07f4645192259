import { clamp } from "./local";

const GOLDEN = (3 - Math.sqrt(5)) / 2;
const MOST_PARABOLAS = 8;

export interface LineSearch {
  start: number;
  /** The distance over which f changes appreciably. */
  unit: number;
  min: number;
  max: number;
}

/** The step from x to the top of the parabola through it and two other places, which lie this far below it. */
function stepToVertex(toA: number, fallA: number, toB: number, fallB: number): number {
  return (toA * toA * fallB - toB * toB * fallA) / (2 * (toA * fallB - toB * fallA));
}

/**
 * Narrows a < x < b, with f highest at x, by golden sections. These are as sure at a kink or a wall as elsewhere.
 * If f is `smooth`, the first few go to the top of a parabola instead.
 */
export function narrowPeak(
  f: (x: number) => number,
  a: number,
  x: number,
  b: number,
  within: number,
  smooth: boolean = false,
): number {
  let [atA, best, atB] = [-Infinity, f(x), -Infinity];
  let parabolas = smooth ? MOST_PARABOLAS : 0;
  // Around a smooth top, the values agree to rounding long before the places do.
  while (Math.abs(b - a) > within + 8e-16 * Math.abs(x) && !(best - Math.min(atA, atB) < 4e-16 * Math.abs(best))) {
    let step = parabolas > 0 ? stepToVertex(a - x, best - atA, b - x, best - atB) : NaN;
    if (Math.abs(step) > within / 3 ? step * (a - x) > 0 : Math.abs(x - a) > Math.abs(b - x))
      [a, atA, b, atB] = [b, atB, a, atA];
    if (Number.isNaN(step)) step = GOLDEN * (b - x);
    else {
      parabolas--;
      // A short step to the longer side closes the bracket if x is the top already.
      if (Math.abs(step) <= within / 3) step = (Math.sign(b - x) * within) / 3;
    }
    const value = f(x + step);
    if (value > best) [a, atA, x, best] = [x, best, x + step, value];
    else [b, atB] = [x + step, value];
  }
  return x;
}

/**
 * Where a function with one peak is highest, without derivatives; NaN if it never stops rising.
 * The start is kept unless a neighbour beats it by more than rounding, so a known answer stays exact.
 */
export function searchLine(f: (x: number) => number, { start, unit, min, max }: LineSearch): number {
  const atStart = f(start);
  const nudge = Math.max(1e-9 * unit, 1e-15 * Math.abs(start));
  for (const side of [1, -1]) {
    let behind = start;
    let x = clamp(start + side * nudge, min, max);
    let best = x === start ? atStart : f(x);
    if (!(best > atStart + 4e-16 * Math.abs(atStart))) continue;
    for (let step = unit / 64; step < unit * 1e30; step *= 3) {
      const ahead = clamp(x + side * step, min, max);
      const value = ahead === x ? best : f(ahead);
      if (!(value > best)) return narrowPeak(f, behind, x, ahead, 1e-11 * unit);
      [behind, x, best] = [x, ahead, value];
    }
    return NaN;
  }
  return start;
}
