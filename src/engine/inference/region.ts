// Profile-likelihood regions: {ψ : max ℓ given ψ ≥ ℓ̂ − drop}.
import { narrowPeak } from "../math/line-search";
import { clamp } from "../math/local";
import { type Chart, chartFor } from "../optimize/chart";
import { maximize } from "../optimize/maximize";
import { holdAxis, type Summit } from "../optimize/objective";
import { profilePoint, type ProfilePoint } from "../optimize/profile";
import { type WalkEnd, walkProfile } from "../optimize/walk";
import type { Interval } from "../results";
import type { Fitted, Target } from "./fitted";

/** Sorts intervals and joins those that touch. */
export function union(intervals: readonly Interval[]): Interval[] {
  const pieces: Interval[] = [];
  for (const [low, high] of intervals.toSorted((a, b) => (a[0] < b[0] ? -1 : 1))) {
    const last = pieces.at(-1);
    if (last && low <= last[1]) last[1] = Math.max(last[1], high);
    else pieces.push([low, high]);
  }
  return pieces;
}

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

const MOST_CHARTS = 5;

/** A region that reaches this many times the estimate, or this share of it, ends at ∞ or at 0. */
const BOUNDLESS = 1e60;

/** Where the profile through `place` falls to the floor. Where one chart gives out, it goes on in another. */
function endFrom(fitted: Fitted, target: Target, place: Summit | number[], side: number, floor: number): WalkEnd {
  const { measure, toUser, fromUser } = target;
  const limit = fromUser && toUser(side > 0 ? measure.max : measure.min);
  const estimate = Math.abs(toUser(measure.of(fitted.peaks[0].u)));
  const isOverflow = (t: number): boolean => {
    const ratio = Math.abs(toUser(t)) / estimate;
    const boundless =
      limit === 0 ? ratio < 1 / BOUNDLESS : limit !== undefined && ratio > BOUNDLESS && ratio < Infinity;
    return !(Math.abs(t) < 1e300) || toUser(t) === limit || (boundless && estimate < Infinity);
  };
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

/** The region in the working value t. */
export function workingRegion(fitted: Fitted, target: Target, drop: number): Interval[] {
  const pieces = endsFromPeaks(fitted, target, drop).map(([low, high]): Interval => [low.t, high.t]);
  if (pieces.length && !target.mayDiverge) return union(pieces);

  // A moment turns infinite at a finite shape, which its own profile would only creep towards.
  // The ends of the parameters' regions show whether that happens inside the region, and where it does not.
  const rim = fitted.free.flatMap((parameter) => endsFromPeaks(fitted, parameter, drop).flat());
  const places = [fitted.peaks[0].u, ...rim.filter(({ u }) => u.every(Number.isFinite)).map(({ u }) => u)];
  const values = places.map((u) => target.measure.of(u));
  if (!values.includes(Infinity)) return union(pieces);
  const least = values.reduce((best, value, i) => (value < values[best] ? i : best), values.indexOf(Infinity));
  if (pieces.length) return union([...pieces, [Math.max(...pieces.map(([, high]) => high)), Infinity]]);
  return [
    [
      values[least] < Infinity ? endFrom(fitted, target, places[least], -1, fitted.logLikelihood - drop).t : Infinity,
      Infinity,
    ],
  ];
}

const PROBES = 64;
const FAR = 40;

/** The range of a function that need not be monotone over an interval, which holds `centre` or ends at it. */
function rangeOver(f: (t: number) => number, [low, high]: Interval, centre: number): Interval {
  const [from, to] = [low, high].map((end) =>
    Number.isFinite(end) ? end : centre + Math.sign(end) * FAR * (1 + Math.abs(centre)),
  );
  const places = [
    ...Array.from({ length: PROBES }, (_, i) => from + ((to - from) * i) / PROBES),
    to,
    clamp(centre, from, to),
  ].sort((a, b) => a - b);
  const values = places.map(f);
  const found = [f(low), f(high), ...values];
  for (let i = 1; i < places.length - 1; i++) {
    const sign = Math.sign(values[i] - values[i - 1]);
    if (!(sign * (values[i] - values[i + 1]) > 0)) continue;
    const extreme = f(narrowPeak((t) => sign * f(t), places[i - 1], places[i], places[i + 1], 1e-13 * (to - from)));
    // A turning point that towers over its neighbours is a pole.
    found.push(
      Math.abs(extreme) > 1e6 * Math.max(...values.slice(i - 1, i + 2).map(Math.abs)) ? sign * Infinity : extreme,
    );
  }
  const defined = found.filter((value) => !Number.isNaN(value));
  return [Math.min(...defined), Math.max(...defined)];
}

/** The region in the user's terms. */
export function regionOf(fitted: Fitted, target: Target, drop: number): Interval[] {
  const { measure, toUser, fromUser } = target;
  const images = workingRegion(fitted, target, drop).map((piece): Interval => {
    if (!fromUser) return rangeOver(toUser, piece, measure.of(fitted.peaks[0].u));
    const [a, b] = piece.map(toUser);
    return a <= b ? [a, b] : [b, a];
  });
  return union(images);
}
