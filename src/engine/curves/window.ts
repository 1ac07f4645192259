import { Refusal } from "../../refusal";
import type { Fitted, Target } from "../inference/fitted";
import { workingRegion } from "../inference/region";
import type { Interval } from "../results";

/** How many times as far as the other one side of a window may reach, in the user's value. */
const LOPSIDED = 15;

/** A finite stretch of the working value t that shows the region with this drop, as far as a linear axis can. */
export function windowOf(fitted: Fitted, target: Target, drop: number): Interval {
  const { measure, toUser } = target;
  const pieces = workingRegion(fitted, target, drop);
  const centre = measure.of(fitted.peaks[0].u);
  if (pieces.length === 0 || !Number.isFinite(centre))
    throw new Refusal(`${target.name} has no finite estimate to draw a curve around.`);
  const hull = [pieces[0][0], pieces[pieces.length - 1][1]];
  const reach = hull.map((end) => Math.abs(end - centre)).find((length) => length > 0 && length < Infinity) ?? 1;
  const ends = hull.map((end) => (Number.isFinite(end) ? end : centre + Math.sign(end) * 2 * reach));
  // The middle half of the region sets the scale, and works also when the estimate is infinite or on an edge.
  const core = ends.map((end) => centre + (end - centre) / 2);
  const anchor = Number.isFinite(toUser(centre)) ? centre : (ends[0] + ends[1]) / 2;
  const spans = [...ends, ...core].map((t) => Math.abs(toUser(t) - toUser(anchor))).filter((span) => span < Infinity);
  const sides = ends.map((end) => Math.abs(toUser(end) - toUser(anchor)));
  const longest =
    LOPSIDED *
    Math.max(
      Math.min(...sides) < Infinity ? Math.min(...sides) : 0,
      Math.min(Math.abs(toUser(anchor)) || Infinity, Math.max(...spans)),
    );
  return ends.map((end) => {
    let [near, far] = [anchor, end];
    if (Math.abs(toUser(far) - toUser(anchor)) <= longest) return far;
    for (let count = 0; count < 30; count++) {
      const middle = (near + far) / 2;
      if (Math.abs(toUser(middle) - toUser(anchor)) <= longest) near = middle;
      else far = middle;
    }
    return near;
  }) as Interval;
}
