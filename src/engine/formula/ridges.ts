// A profile follows the ridge that it starts on, and may miss another that is higher further out, as where a model has
// a limiting case. Such a ridge shows in the profile of some other parameter.
import { maximize } from "../optimize/maximize";
import type { Objective } from "../optimize/objective";
import { profileAt, profilePoint } from "../optimize/profile";

/** At this many standard errors a quadratic log-likelihood has fallen by 8, and one on a long ridge by under half that. */
const REACH = 4;
const LONG_RIDGE_DROP = 4;
/** Each is tried at every end of a region. */
const MOST_KEPT = 2;

/** Points far from the maximum near `start` that are still nearly as high. */
export function pointsOnLongRidges(objective: Objective, start: readonly number[]): number[][] {
  const { axes } = objective;
  if (axes.length < 3 || axes.some(({ rough }) => rough)) return [];
  const summit = maximize(objective, axes, start);
  const far = axes.flatMap(({ min, max }, axis) => {
    const top = profilePoint(objective, axis, summit);
    const places = [-REACH, REACH].map((errors) => top.t + errors / Math.sqrt(-top.curvature));
    return places
      .filter((t) => t > min && t < max)
      .map((t) => profileAt(objective, axis, t, top, () => 0.01))
      .filter(({ value }) => value > top.value - LONG_RIDGE_DROP);
  });
  return far
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_KEPT)
    .map(({ u }) => u);
}
