// Profile-likelihood regions: {ψ : max ℓ given ψ ≥ ℓ̂ − drop}.
import { minIndex } from "d3-array";
import { rangeOver } from "../math/image";
import { ascending, union } from "../math/interval";
import { chartFor } from "../optimize/chart";
import type { Summit } from "../optimize/objective";
import { enterProfile } from "../optimize/trace";
import { type WalkEnd, walkProfile } from "../optimize/walk";
import type { Interval } from "../results";
import type { Fitted, Target } from "./fitted";

const MOST_CHARTS = 5;

/** A region that reaches this many times the estimate, or this share of it, ends at ∞ or at 0. */
const BOUNDLESS = 1e60;

/** Tells whether a working value on one side is so far out that it stands for the end of the target's range. */
function overflowTest(
  fitted: Fitted,
  { measure, toUser, fromUser, unit }: Target,
  side: number,
): (t: number) => boolean {
  const limit = fromUser && toUser(side > 0 ? measure.max : measure.min);
  // A value that can take either sign may be near 0 by chance, which says nothing about its scale.
  const isSigned = fromUser && Math.min(toUser(measure.min), toUser(measure.max)) < 0;
  const leastScale = !isSigned ? 0 : unit === "data" ? fitted.data.max - fitted.data.min : 1;
  const estimate = Math.max(leastScale, Math.abs(toUser(measure.of(fitted.peaks[0].u))));
  return (t) => {
    const value = toUser(t);
    if (!(Math.abs(t) < 1e300) || value === limit) return true;
    if (limit === undefined || !(estimate < Infinity)) return false;
    const ratio = Math.abs(value) / estimate;
    return limit === 0 ? ratio < 1 / BOUNDLESS : ratio > BOUNDLESS && ratio < Infinity;
  };
}

/** Where the profile through `place` falls to the floor. Where one chart gives out, it goes on in another. */
function endFrom(fitted: Fitted, target: Target, place: Summit | number[], side: number, floor: number): WalkEnd {
  const { measure } = target;
  const isOverflow = overflowTest(fitted, target, side);
  const isCoordinate = measure.axis !== undefined;
  let avoid: number | undefined;
  for (let count = 1; ; count++) {
    const chart = chartFor(fitted.objective, measure, Array.isArray(place) ? place : place.u, { side, avoid });
    const from = enterProfile(chart, place, isCoordinate);
    const impatient = !isCoordinate && count < MOST_CHARTS;
    const walk = { side, floor, ceiling: fitted.logLikelihood, isOverflow, impatient };
    const end = walkProfile(chart.objective, chart.axis, from, walk);
    const u = chart.leave(end.u);
    if (!end.blocked || !impatient || u.some(Number.isNaN)) return { ...end, u };
    [place, avoid] = [u, chart.axis];
  }
}

/** The ends for the drop last asked of each fit, as quantities and curves reuse those of the parameters. */
const lastEnds = new WeakMap<Fitted, { drop: number; ends: Map<Target["measure"], WalkEnd[][]> }>();

/** The two ends reached from each peak that is high enough. */
function endsFromPeaks(fitted: Fitted, target: Target, drop: number): WalkEnd[][] {
  let known = lastEnds.get(fitted);
  if (known?.drop !== drop) lastEnds.set(fitted, (known = { drop, ends: new Map() }));
  const cached = known.ends.get(target.measure);
  if (cached) return cached;
  const floor = fitted.logLikelihood - drop;
  const ends: WalkEnd[][] = [];
  for (const peak of fitted.peaks) {
    if (peak.value < floor || !Number.isFinite(target.measure.of(peak.u))) continue;
    ends.push([-1, 1].map((side) => endFrom(fitted, target, peak, side, floor)));
  }
  known.ends.set(target.measure, ends);
  return ends;
}

/**
 * A moment turns infinite at a finite shape, which its own profile would only creep towards. The ends of the
 * parameters' regions show whether that happens inside the region. If so, this is the piece that reaches ∞.
 */
function divergentPiece(fitted: Fitted, target: Target, drop: number, pieces: Interval[]): Interval | undefined {
  const rim = fitted.free.flatMap((parameter) => endsFromPeaks(fitted, parameter, drop).flat()).map(({ u }) => u);
  const places = [fitted.peaks[0].u, ...rim.filter((u) => u.every(Number.isFinite))];
  const values = places.map((u) => target.measure.of(u));
  if (!values.includes(Infinity)) return undefined;
  if (pieces.length) return [Math.max(...pieces.map(([, high]) => high)), Infinity];
  // The estimate itself is infinite, so the lower end is sought from where the moment is least.
  const least = minIndex(values);
  if (values[least] === Infinity) return [Infinity, Infinity];
  return [endFrom(fitted, target, places[least], -1, fitted.logLikelihood - drop).t, Infinity];
}

/** The region in the working value t. */
export function workingRegion(fitted: Fitted, target: Target, drop: number): Interval[] {
  const pieces = endsFromPeaks(fitted, target, drop).map(([low, high]): Interval => [low.t, high.t]);
  const divergent = target.mayDiverge || !pieces.length ? divergentPiece(fitted, target, drop, pieces) : undefined;
  return union(divergent ? [...pieces, divergent] : pieces);
}

/** The region in the user's terms. */
export function regionOf(fitted: Fitted, target: Target, drop: number): Interval[] {
  const { measure, toUser, fromUser } = target;
  const image = (piece: Interval): Interval =>
    fromUser ? ascending(piece.map(toUser)) : rangeOver(toUser, piece, measure.of(fitted.peaks[0].u));
  return union(workingRegion(fitted, target, drop).map(image));
}
