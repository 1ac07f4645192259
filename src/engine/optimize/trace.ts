// Enters a profile in a chart, and follows it through given places.
import type { Chart } from "./chart";
import { maximize } from "./maximize";
import { holdAxis, type Summit } from "./objective";
import { profileAt, profilePoint, type ProfilePoint } from "./profile";

/** The point of the profile through a place, which need not be a peak. */
export function enterProfile(
  { objective, axis, enter }: Chart,
  place: Summit | number[],
  isCoordinate: boolean,
): ProfilePoint {
  if (isCoordinate && !Array.isArray(place)) return profilePoint(objective, axis, place);
  const v = enter(Array.isArray(place) ? place : place.u);
  return profilePoint(objective, axis, maximize(objective, holdAxis(objective.axes, axis, v[axis]), v), v[axis]);
}

/** The profile at ascending values of t, on one side of `from`, followed outwards from it. */
export function traceProfile(
  { objective, axis }: Chart,
  from: ProfilePoint,
  places: readonly number[],
  side: number,
): ProfilePoint[] {
  const ahead = places.filter((t) => (side > 0 ? t >= from.t : t < from.t));
  let last = from;
  const points = (side > 0 ? ahead : ahead.reverse()).map((t) => {
    const point = profileAt(objective, axis, t, last, () => 1e-4);
    if (point.value > -Infinity) last = point;
    return point;
  });
  return side > 0 ? points : points.reverse();
}
