// The profile at chosen places, with the slope and the restricted estimate that tests and the score need.
import { grid, traceProfile } from "../curves/profile-curve";
import type { Fitted, Target } from "../inference/fitted";
import { enterProfile } from "../inference/region";
import { clamp } from "../math/local";
import { chartFor } from "../optimize/chart";
import { bestRival, profileAt } from "../optimize/profile";

export interface RidgePoint {
  logRelative: number;
  /** Derivatives of the profile log-likelihood in the working value; NaN where it is not smooth. */
  slope: number;
  curvature: number;
  /** The best coordinates with the target held there. */
  u: number[];
}

const IMPOSSIBLE: RidgePoint = { logRelative: -Infinity, slope: NaN, curvature: NaN, u: [] };
const MOST_STEPS = 24;

/** The highest of the ridges that run out from the peaks, at ascending working values. */
export function ridgeAlong(fitted: Fitted, { measure }: Target, places: readonly number[]): RidgePoint[] {
  const best = new Map(places.map((t) => [t, IMPOSSIBLE]));
  for (const peak of fitted.peaks) {
    if (!Number.isFinite(measure.of(peak.u))) continue;
    for (const side of [-1, 1]) {
      const chart = chartFor(fitted.objective, measure, peak.u, { side });
      const { objective, axis } = chart;
      const from = enterProfile(chart, peak, measure.axis !== undefined);
      // Stepping stones keep the search on the ridge on its way to a distant place.
      const end = side > 0 ? places[places.length - 1] : places[0];
      if (side * (end - from.t) < 0) continue;
      const steps = clamp(Math.ceil((2 * Math.abs(end - from.t)) / objective.units(from.u)[axis]), 1, MOST_STEPS);
      const stones = places.length > 1 ? places : grid(side > 0 ? [from.t, end] : [end, from.t], steps + 1);
      for (const rough of traceProfile(chart, from, stones, side)) {
        const known = best.get(rough.t);
        if (!known || !(rough.value > -Infinity)) continue;
        const point = profileAt(objective, axis, rough.t, rough);
        const { value, slope, curvature, u } = places.length > 1 ? point : bestRival(objective, axis, point);
        const logRelative = Math.min(0, value - fitted.logLikelihood);
        if (logRelative > known.logRelative) best.set(rough.t, { logRelative, slope, curvature, u: chart.leave(u) });
      }
    }
  }
  return [...best.values()];
}

export const ridgeAt = (fitted: Fitted, target: Target, t: number): RidgePoint => ridgeAlong(fitted, target, [t])[0];
