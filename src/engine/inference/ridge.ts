// A target's profile at chosen places: the highest of the ridges that run out from the fit's peaks.
import { grid } from "../math/grid";
import { ascending } from "../math/interval";
import { clamp } from "../math/local";
import { type Chart, chartFor } from "../optimize/chart";
import { bestRival, profileAt, type ProfilePoint } from "../optimize/profile";
import { enterProfile, traceProfile } from "../optimize/trace";
import type { Fitted, Target } from "./fitted";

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

/** In samples this small, other ridges are likely enough to look for at every point. */
const FEW = 12;

/** The way out from one peak, to one side. */
interface Ridge {
  chart: Chart;
  from: ProfilePoint;
  side: number;
}

/** Both ways out from each peak that is within `drop` of the highest. */
function* ridgesOf({ objective, peaks, logLikelihood }: Fitted, { measure }: Target, drop: number): Generator<Ridge> {
  for (const peak of peaks) {
    if (peak.value < logLikelihood - drop || !Number.isFinite(measure.of(peak.u))) continue;
    for (const side of [-1, 1]) {
      const chart = chartFor(objective, measure, peak.u, { side });
      yield { chart, from: enterProfile(chart, peak, measure.axis !== undefined), side };
    }
  }
}

/** The log relative likelihood at ascending working values, as closely as a drawing needs. */
export function profileHeights(fitted: Fitted, target: Target, places: readonly number[], drop: number): number[] {
  const heights = places.map(() => -Infinity);
  for (const { chart, from, side } of ridgesOf(fitted, target, drop)) {
    const points = traceProfile(chart, from, places, side);
    const first = side > 0 ? places.length - points.length : 0;
    points.forEach((point, i) => {
      const { value } = fitted.data.n < FEW ? bestRival(chart.objective, chart.axis, point) : point;
      const height = Math.min(0, value - fitted.logLikelihood);
      if (height > heights[first + i]) heights[first + i] = height;
    });
  }
  return heights;
}

/** The profile at ascending working values in full precision, with the slope and the estimate that tests need. */
export function ridgeAlong(fitted: Fitted, target: Target, places: readonly number[]): RidgePoint[] {
  const best = new Map(places.map((t) => [t, IMPOSSIBLE]));
  for (const { chart, from, side } of ridgesOf(fitted, target, Infinity)) {
    const { objective, axis } = chart;
    const end = side > 0 ? places[places.length - 1] : places[0];
    if (side * (end - from.t) < 0) continue;
    // Stepping stones keep the search on the ridge on its way to a distant place.
    const steps = clamp(Math.ceil((2 * Math.abs(end - from.t)) / objective.units(from.u)[axis]), 1, MOST_STEPS);
    const stones = places.length > 1 ? places : grid(ascending([from.t, end]), steps + 1);
    for (const rough of traceProfile(chart, from, stones, side)) {
      const known = best.get(rough.t);
      if (!known || !(rough.value > -Infinity)) continue;
      const point = profileAt(objective, axis, rough.t, rough);
      const { value, slope, curvature, u } = places.length > 1 ? point : bestRival(objective, axis, point);
      const logRelative = Math.min(0, value - fitted.logLikelihood);
      if (logRelative > known.logRelative) best.set(rough.t, { logRelative, slope, curvature, u: chart.leave(u) });
    }
  }
  return [...best.values()];
}

export const ridgeAt = (fitted: Fitted, target: Target, t: number): RidgePoint => ridgeAlong(fitted, target, [t])[0];
