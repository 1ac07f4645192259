// The sample as one family sees it: in working values, with rounding and the support's ends accounted for.
import { type Bounds, boundsOf } from "../data/bounds";
import type { Dataset, Groups } from "../data/dataset";
import { mapPoints, merge, NO_POINTS, type Points, quantileOf, spreadOf, sumOf, tally } from "../data/points";
import type { Rule } from "../data/gauss-rule";
import { addInterval, type Intervals, noIntervals } from "../data/intervals";
import { clamp } from "../math/local";
import { hasKinks } from "../models/kit/model";
import type { Family } from "./family";

export interface Observations {
  exact: Points;
  /** Values whose terms are taken off, as condensed intervals can call for. */
  negative: Points;
  censored: Bounds;
  /** Every observation at a typical value, for starting points. */
  typical: Points;
  /** The part of the log-likelihood that no parameter affects. */
  constant: number;
}

/** An interval narrower than this share of the data's spread, and of its distance from the support's ends, has probability density × width, to seven digits. */
const NARROW = 1e-3;

function within({ x, w }: Points, keep: (y: number) => boolean): Points {
  const kept = Array.from(x, (_, i) => i).filter((i) => keep(x[i]));
  return kept.length === x.length ? { x, w } : { x: kept.map((i) => x[i]), w: kept.map((i) => w[i]) };
}

function roundedToIntervals({ exact, between }: Groups, resolution: number): Intervals {
  const values = Array.from(exact.x);
  return {
    lower: between.lower.concat(values.map((x) => x - resolution / 2)),
    upper: between.upper.concat(values.map((x) => x + resolution / 2)),
    w: between.w.concat(Array.from(exact.w)),
  };
}

interface Parted {
  wide: Intervals;
  /** The middles of the narrow intervals, of positive and of negative weight, and Σ w·log(width) over them. */
  narrow: Points[];
  logWidths: number;
}

/**
 * The width below which an interval is narrow. One that ends at a stand-in for ∞, such as 9999, has its middle far out
 * and widens the spread, so that is judged again with each interval as near to the narrow ones as it reaches.
 */
function narrowLimit({ lower, upper, w }: Intervals, others: Points, typical: Points): number {
  const limit = NARROW * spreadOf(typical);
  const middles = lower.flatMap((low, i) => (upper[i] - low < limit ? [(low + upper[i]) / 2] : []));
  if (middles.length === 0) return 0;
  const centre = quantileOf(tally(middles, undefined), 0.5);
  const nearest = lower.map((low, i) => clamp(centre, low, upper[i]));
  return Math.min(limit, NARROW * spreadOf(merge([others, tally(nearest, w.map(Math.abs))])));
}

/** Narrow intervals are taken as exact values, since differences of tails would lose their digits. */
function partByWidth({ lower, upper, w }: Intervals, limit: number, { min, max }: Family): Parted {
  const wide = noIntervals();
  const narrow = [0, 1].map((): Rule => ({ x: [], w: [] }));
  let logWidths = 0;
  w.forEach((weight, i) => {
    const widest = Math.min(limit, NARROW * (lower[i] - min), NARROW * (max - upper[i]));
    if (!(upper[i] - lower[i] < widest)) return addInterval(wide, lower[i], upper[i], weight);
    narrow[+(weight < 0)].x.push((lower[i] + upper[i]) / 2);
    narrow[+(weight < 0)].w.push(Math.abs(weight));
    logWidths += weight * Math.log(upper[i] - lower[i]);
  });
  return { wide, narrow: narrow.map(({ x, w }) => tally(x, w)), logWidths };
}

const NO_BOUNDS = boundsOf(noIntervals());

export function observe(family: Family, data: Dataset, groups: Groups): Observations {
  const { fromPoint, logJacobian } = family.frame;
  const { resolution } = data.sample;
  const exact = resolution ? NO_POINTS : mapPoints(groups.exact, fromPoint);
  const constant = sumOf(exact, logJacobian);
  if (data.isExact) return { exact, negative: NO_POINTS, censored: NO_BOUNDS, typical: exact, constant };

  const isInside = (y: number): boolean => (family.isDiscrete ? y >= family.min : y > family.min) && y < family.max;
  // A bound outside the support says nothing.
  const below = within(mapPoints(groups.below, fromPoint), isInside);
  const above = within(mapPoints(groups.above, fromPoint), isInside);
  const intervals = resolution ? roundedToIntervals(groups, resolution) : groups.between;
  const between = { lower: intervals.lower.map(fromPoint), upper: intervals.upper.map(fromPoint), w: intervals.w };
  const middles = between.w.map((_, i) => {
    const [low, high] = [between.lower[i], between.upper[i]];
    if (family.isDiscrete) return Math.ceil((Math.max(low, family.min) + Math.min(Math.floor(high), family.max)) / 2);
    return isInside(low) ? (isInside(high) ? (low + high) / 2 : low) : isInside(high) ? high : 0;
  });
  const whole = (points: Points, step: number): Points =>
    family.isDiscrete ? mapPoints(points, (y) => Math.floor(y) + step) : points;
  const others = merge([exact, whole(below, 0), whole(above, 1)]);
  const typical = merge([others, tally(middles, between.w.map(Math.abs))]);
  const isSmooth = !family.isDiscrete && !hasKinks(family.model);
  const { wide, narrow, logWidths } = partByWidth(
    between,
    isSmooth ? narrowLimit(between, others, typical) : 0,
    family,
  );
  const endOr =
    (open: number) =>
    (y: number): number =>
      isInside(y) ? (family.isDiscrete ? Math.floor(y) : y) : open;
  const censored = boundsOf({
    lower: [...Array.from(below.x, () => -Infinity), ...Array.from(above.x), ...wide.lower].map(endOr(-Infinity)),
    upper: [...Array.from(below.x), ...Array.from(above.x, () => Infinity), ...wide.upper].map(endOr(Infinity)),
    w: [...Array.from(below.w), ...Array.from(above.w), ...wide.w],
  });
  return { exact: merge([exact, narrow[0]]), negative: narrow[1], censored, typical, constant: constant + logWidths };
}
