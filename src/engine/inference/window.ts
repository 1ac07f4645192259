import { Refusal } from "../../refusal";
import type { Interval } from "../results";
import type { Fitted, Target } from "./fitted";
import { workingRegion } from "./region";

/** How many times as far as the other one side of a window may reach, in the user's value. */
const LOPSIDED = 15;
const HALVINGS = 30;

/** An infinite end is put twice as far from the centre as the finite one. */
function finiteEnds(hull: Interval, centre: number): number[] {
  const reach = hull.map((end) => Math.abs(end - centre)).find((length) => length > 0 && length < Infinity) ?? 1;
  return hull.map((end) => (Number.isFinite(end) ? end : centre + Math.sign(end) * 2 * reach));
}

/** The place furthest towards `far` that passes a test which `near` passes. */
function furthestPassing(passes: (t: number) => boolean, near: number, far: number): number {
  if (passes(far)) return far;
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (near + far) / 2;
    if (passes(middle)) near = middle;
    else far = middle;
  }
  return near;
}

/** A finite stretch of the working value t that shows the region with this drop, as far as a linear axis can. */
export function windowOf(fitted: Fitted, target: Target, drop: number): Interval {
  const { measure, toUser } = target;
  const pieces = workingRegion(fitted, target, drop);
  const centre = measure.of(fitted.peaks[0].u);
  if (pieces.length === 0 || !Number.isFinite(centre))
    throw new Refusal(`${target.name} has no finite estimate to draw a curve around.`);
  const ends = finiteEnds([pieces[0][0], pieces[pieces.length - 1][1]], centre);
  const anchor = Number.isFinite(toUser(centre)) ? centre : (ends[0] + ends[1]) / 2;
  const distanceTo = (t: number): number => Math.abs(toUser(t) - toUser(anchor));

  // The shorter side sets the scale. On an edge it has no length, so the scale is at least the estimate's size, or
  // the region's if that is less. Halfway points stand in for ends that are infinite in the user's value.
  const shorter = Math.min(...ends.map(distanceTo));
  const halfway = ends.map((end) => centre + (end - centre) / 2);
  const widest = Math.max(...[...ends, ...halfway].map(distanceTo).filter(Number.isFinite));
  const scale = Math.max(shorter < Infinity ? shorter : 0, Math.min(Math.abs(toUser(anchor)) || Infinity, widest));
  return ends.map((end) => furthestPassing((t) => distanceTo(t) <= LOPSIDED * scale, anchor, end)) as Interval;
}
