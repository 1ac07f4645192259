import { clamp } from "./local";

const GOLDEN = (3 - Math.sqrt(5)) / 2;

export interface LineSearch {
  start: number;
  /** The distance over which f changes appreciably. */
  unit: number;
  min: number;
  max: number;
}

/** Narrows a < x < b, with f highest at x, by golden sections. These are as sure at a kink or a wall as elsewhere. */
export function narrowPeak(f: (x: number) => number, a: number, x: number, b: number, within: number): number {
  let best = f(x);
  while (Math.abs(b - a) > within + 8e-16 * Math.abs(x)) {
    if (Math.abs(x - a) > Math.abs(b - x)) [a, b] = [b, a];
    const trial = x + GOLDEN * (b - x);
    const value = f(trial);
    if (value > best) [a, x, best] = [x, trial, value];
    else b = trial;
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
