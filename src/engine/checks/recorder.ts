// Records simulated values the way the real ones were: with the same censoring, grouping and rounding.
import type { Dataset } from "../data/dataset";
import { kaplanMeier, sketchedGroups } from "../data/empirical";
import { countBelow, mapPoints, merge, type Points, tally, totalWeight } from "../data/points";
import type { Random } from "../math/random";
import type { Interval } from "../results";
import type { Sample } from "../sample";

/** The bounds that are recorded for a true value. */
type Recording = (x: number) => Interval;

/** Draws an index in proportion to the weights; past the last if they add up to less than `total`. */
function indexDrawer(weights: ArrayLike<number>, total: number, random: Random): () => number {
  let sum = 0;
  const cumulative = Array.from(weights, (weight) => (sum += weight));
  return () => countBelow(cumulative, random() * total);
}

/** Draws a censoring limit from the Kaplan–Meier estimate in which censorings and events have changed places. */
function limitDrawer(limits: Points, others: Points, random: Random): () => number {
  if (limits.x.length === 0) return () => Infinity;
  const { x, w } = kaplanMeier(limits, others);
  const draw = indexDrawer(w, totalWeight(limits) + totalWeight(others), random);
  return () => x[draw()] ?? Infinity;
}

const mirrored = ({ x, w }: Points): Points =>
  tally(
    Array.from(x, (value) => -value),
    w,
  );

function cellOf(x: number, start: number, width: number): Interval {
  const index = Math.ceil((x - start) / width);
  return [start + (index - 1) * width, start + index * width];
}

function censoring(data: Dataset, random: Random): Recording {
  const groups = sketchedGroups(data);
  const [exact, below, above] = [groups.exact, groups.below, groups.above].map((points) =>
    mapPoints(points, (x) => x + data.origin),
  );
  const { w } = groups.between;
  const [lower, upper] = [groups.between.lower, groups.between.upper].map((ends) => ends.map((x) => x + data.origin));
  const cuts = [...new Set([...Array.from(below.x), ...Array.from(above.x), ...lower, ...upper])].sort((a, b) => a - b);
  const isGrouped = lower.every((low, i) => cuts[countBelow(cuts, low) + 1] === upper[i]);
  // Grouped data: everything was inspected at the same times.
  if (exact.x.length === 0 && w.length > 0 && isGrouped)
    return (x) => [cuts[countBelow(cuts, x) - 1] ?? -Infinity, cuts[countBelow(cuts, x)] ?? Infinity];
  // Each unit was inspected once.
  if (exact.x.length === 0 && w.length === 0) {
    const times = merge([below, above]);
    const draw = indexDrawer(times.w, data.n, random);
    return (x) => {
      const time = times.x[Math.min(draw(), times.x.length - 1)];
      return x > time ? [time, Infinity] : [-Infinity, time];
    };
  }
  const seen = merge([exact, tally(upper, w)]);
  const drawCeiling = limitDrawer(above, merge([seen, below]), random);
  const drawFloor = limitDrawer(mirrored(below), mirrored(merge([seen, above])), random);
  const drawInterval = indexDrawer(w, totalWeight(seen), random);
  return (x) => {
    const [floor, ceiling, like] = [-drawFloor(), drawCeiling(), drawInterval()];
    if (x > ceiling) return [ceiling, Infinity];
    if (x <= floor) return [-Infinity, floor];
    return like < w.length ? cellOf(x, lower[like], upper[like] - lower[like]) : [x, x];
  };
}

/** `lattice` is the step to round exact values to, or 0. */
export function recorder(data: Dataset, lattice: number, random: Random): (values: Float64Array) => Sample {
  const { resolution } = data.sample;
  const [start] = data.parts.exact.values;
  const round = (x: number): number => (lattice ? start + lattice * Math.round((x - start) / lattice) : x);
  if (data.censored === 0) return (values) => ({ values: lattice ? values.map(round) : values, resolution });
  const record = censoring(data, random);
  return (values) => {
    const bounds = Array.from(values, record).map(([low, high]) =>
      low === high ? [round(low), round(low)] : [low, high],
    );
    return {
      values: Float64Array.from(bounds, ([low]) => low),
      upper: Float64Array.from(bounds, ([, high]) => high),
      resolution,
    };
  };
}
