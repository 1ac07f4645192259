import type { ProfileCurve } from "../../engine";
import type { Interval } from "../../engine/results";

/** Where the drawn curve is at least k. It stands in for the region until the worker has found that. */
export function drawnAbove({ x, logRelative }: ProfileCurve, k: number): Interval[] {
  const isAbove = (i: number): boolean => logRelative[i] >= Math.log(k);
  function crossing(inside: number, outside: number): number {
    if (outside < 0 || outside === x.length) return x[inside];
    const [high, low] = [Math.exp(logRelative[inside]), Math.exp(logRelative[outside])];
    return x[inside] + ((x[outside] - x[inside]) * (high - k)) / (high - low);
  }
  const pieces: Interval[] = [];
  for (let i = 0; i < x.length; i++) {
    if (!isAbove(i)) continue;
    const lower = crossing(i, i - 1);
    while (isAbove(i + 1)) i++;
    pieces.push([lower, crossing(i, i + 1)]);
  }
  return pieces;
}
