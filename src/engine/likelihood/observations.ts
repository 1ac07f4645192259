// The sample as one family sees it: in working values, with rounding and the support's ends accounted for.
import { type Bounds, boundsOf } from "../data/bounds";
import type { Dataset, Groups } from "../data/dataset";
import { mapPoints, merge, NO_POINTS, type Points, sumOf, tally } from "../data/points";
import { type Intervals, noIntervals } from "../data/intervals";
import { hasKinks } from "../models/kit/model";
import type { Family } from "./family";
import { asMiddles, type BendTest, narrowLimit, partByWidth, shortLimit } from "./widths";

export interface Observations {
  exact: Points;
  /** Values whose terms are taken off, as condensed intervals can call for. */
  negative: Points;
  /** The intervals that go to `Model.short`. */
  short: Intervals;
  censored: Bounds;
  /** The intervals whose middles stand for them among the values. */
  narrow: Intervals;
  /** Every observation at a typical value, for starting points. */
  typical: Points;
  /** The part of the log-likelihood that no parameter affects. */
  constant: number;
}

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

const NONE = noIntervals();
const NO_BOUNDS = boundsOf(NONE);

export function observe(family: Family, data: Dataset, groups: Groups, bends?: BendTest): Observations {
  const { fromPoint, logJacobian } = family.frame;
  const { resolution } = data.sample;
  const exact = resolution ? NO_POINTS : mapPoints(groups.exact, fromPoint);
  const constant = sumOf(exact, logJacobian);
  if (data.isExact)
    return { exact, negative: NO_POINTS, short: NONE, censored: NO_BOUNDS, narrow: NONE, typical: exact, constant };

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
  const limits = {
    narrow: isSmooth ? narrowLimit(between, others, typical) : 0,
    short: family.model.short ? shortLimit(typical) : 0,
  };
  const { narrow, short, wide } = partByWidth(between, limits, family, bends);
  const { positive, negative, logWidths } = asMiddles(narrow);
  const endOr =
    (open: number) =>
    (y: number): number =>
      isInside(y) ? (family.isDiscrete ? Math.floor(y) : y) : open;
  const censored = boundsOf({
    lower: [...Array.from(below.x, () => -Infinity), ...Array.from(above.x), ...wide.lower].map(endOr(-Infinity)),
    upper: [...Array.from(below.x), ...Array.from(above.x, () => Infinity), ...wide.upper].map(endOr(Infinity)),
    w: [...Array.from(below.w), ...Array.from(above.w), ...wide.w],
  });
  return {
    exact: merge([exact, positive]),
    negative,
    short,
    censored,
    narrow,
    typical,
    constant: constant + logWidths,
  };
}
