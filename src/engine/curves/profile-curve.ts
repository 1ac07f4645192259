import type { Fitted } from "../inference/fitted";
import { targetOf } from "../inference/quantities";
import { profileHeights } from "../inference/ridge";
import { windowOf } from "../inference/window";
import { grid } from "../math/grid";
import { ascending } from "../math/interval";

export interface ProfileCurve {
  /** Ascending and finite. */
  x: Float64Array;
  /** log(L/L̂), maximised over the other parameters; −∞ where the data are impossible. */
  logRelative: Float64Array;
}

const POINTS = 121;

/** The relative likelihood of a parameter or quantity, wide enough to show its region for any k from `lowestK` up. */
export function profileCurve(fitted: Fitted, text: string, lowestK: number): ProfileCurve {
  const target = targetOf(fitted, text);
  const { measure, toUser, fromUser } = target;
  const drop = -Math.log(lowestK);
  const window = windowOf(fitted, target, drop);
  // Points evenly spaced in the user's value as well, where that is very different, keep the drawn curve smooth.
  const evenly = fromUser ? grid(ascending(window.map(toUser)), POINTS >> 1).map(fromUser) : [];
  const places = grid(window, evenly.length ? POINTS >> 1 : POINTS, [
    ...evenly,
    ...fitted.peaks.map(({ u }) => measure.of(u)),
  ]);
  const heights = profileHeights(fitted, target, places, drop);
  const points = places.map((t, i) => [toUser(t), heights[i]]).filter(([x]) => Number.isFinite(x));
  points.sort((a, b) => a[0] - b[0]);
  return { x: Float64Array.from(points, ([x]) => x), logRelative: Float64Array.from(points, ([, height]) => height) };
}
