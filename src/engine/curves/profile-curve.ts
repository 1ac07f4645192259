import type { Fitted, Target } from "../inference/fitted";
import { targetOf } from "../inference/quantities";
import { enterProfile } from "../inference/region";
import { type Chart, chartFor } from "../optimize/chart";
import { bestRival, profileAt, type ProfilePoint } from "../optimize/profile";
import type { Interval } from "../results";
import { windowOf } from "./window";

export interface ProfileCurve {
  /** Ascending and finite. */
  x: Float64Array;
  /** log(L/L̂), maximised over the other parameters; −∞ where the data are impossible. */
  logRelative: Float64Array;
}

const POINTS = 121;

/** In samples this small, other ridges are likely enough to look for at every point. */
const FEW = 12;

/** Evenly spaced values, with the given ones added. */
export function grid([low, high]: Interval, count: number, extra: readonly number[] = []): number[] {
  const even = Array.from({ length: count }, (_, i) =>
    i === count - 1 ? high : low + ((high - low) * i) / (count - 1),
  );
  return [...new Set([...even, ...extra.filter((t) => t > low && t < high)])].sort((a, b) => a - b);
}

/** The profile at ascending values of t, followed outwards both ways from `from`. */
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

/** The log relative likelihood at ascending working values: the highest of the ridges that run out from the peaks. */
export function profileHeights(fitted: Fitted, { measure }: Target, places: readonly number[], drop: number): number[] {
  const heights = places.map(() => -Infinity);
  for (const peak of fitted.peaks) {
    if (peak.value < fitted.logLikelihood - drop || !Number.isFinite(measure.of(peak.u))) continue;
    const ridge = [-1, 1].flatMap((side) => {
      const chart = chartFor(fitted.objective, measure, peak.u, { side });
      const points = traceProfile(chart, enterProfile(chart, peak, measure.axis !== undefined), places, side);
      return fitted.data.n < FEW ? points.map((point) => bestRival(chart.objective, chart.axis, point)) : points;
    });
    ridge.forEach(({ value }, i) => {
      if (value - fitted.logLikelihood > heights[i]) heights[i] = Math.min(0, value - fitted.logLikelihood);
    });
  }
  return heights;
}

/** The relative likelihood of a parameter or quantity, wide enough to show its region for any k from `lowestK` up. */
export function profileCurve(fitted: Fitted, text: string, lowestK: number): ProfileCurve {
  const target = targetOf(fitted, text);
  const { measure, toUser, fromUser } = target;
  const drop = -Math.log(lowestK);
  const window = windowOf(fitted, target, drop);
  // Points evenly spaced in the user's value as well, where that is very different, keep the drawn curve smooth.
  const evenly = fromUser ? grid(window.map(toUser).sort((a, b) => a - b) as Interval, POINTS >> 1).map(fromUser) : [];
  const places = grid(window, evenly.length ? POINTS >> 1 : POINTS, [
    ...evenly,
    ...fitted.peaks.map(({ u }) => measure.of(u)),
  ]);
  const heights = profileHeights(fitted, target, places, drop);
  const points = places.map((t, i) => [toUser(t), heights[i]]).filter(([x]) => Number.isFinite(x));
  points.sort((a, b) => a[0] - b[0]);
  return { x: Float64Array.from(points, ([x]) => x), logRelative: Float64Array.from(points, ([, height]) => height) };
}
