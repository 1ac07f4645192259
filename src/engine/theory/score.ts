import { type Curve, curveOf } from "../curves/curve";
import type { Fitted } from "../inference/fitted";
import { smoothTarget } from "../inference/quantities";
import { ridgeAlong } from "../inference/ridge";
import { windowOf } from "../inference/window";
import { grid } from "../math/grid";

const POINTS = 161;

/** The score dℓ/dψ of the profile, as far out as the region at `lowestK`. Across kinks it is the slope of the chord. */
export function scoreCurve(fitted: Fitted, text: string, lowestK: number): Curve {
  const target = smoothTarget(fitted, text);
  const { toUser, slope, measure } = target;
  const places = grid(windowOf(fitted, target, -Math.log(lowestK)), POINTS, [measure.of(fitted.peaks[0].u)]);
  const ridge = ridgeAlong(fitted, target, places);
  const isSmooth = ridge.some((point) => Number.isFinite(point.slope));
  if (isSmooth) return curveOf(places.map((t, i) => [toUser(t), ridge[i].slope / slope(t)]));
  return curveOf(
    places.slice(1).map((t, i) => {
      const [from, to] = [toUser(places[i]), toUser(t)];
      return [(from + to) / 2, (ridge[i + 1].logRelative - ridge[i].logRelative) / (to - from)];
    }),
  );
}
