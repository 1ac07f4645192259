import { empiricalOf } from "../data/empirical";
import type { Fitted } from "../inference/fitted";
import { grid } from "../math/grid";
import type { Interval } from "../results";
import { type EmpiricalCurve, empiricalCurve, type Shares, spansDecades, stepsOf } from "./steps";

/** Several fits' data and models, on one axis. */
export interface DistributionCurves {
  log: boolean;
  /** The values are counts. */
  whole: boolean;
  range: Interval;
  fits: { data: EmpiricalCurve; model: Shares }[];
}

const POINTS = 120;
const MARGIN = 0.04;

function rangeOf(fits: readonly Fitted[], log: boolean): Interval {
  const low = Math.min(...fits.map(({ data }) => data.min));
  const high = Math.max(...fits.map(({ data }) => data.max));
  if (log) return [low / (high / low) ** MARGIN, high * (high / low) ** MARGIN];
  const room = Math.max(MARGIN * (high - low), fits[0].family.isDiscrete ? 0.5 : 0) || Math.abs(low) / 10 || 1;
  return [low >= 0 && !fits[0].family.isDiscrete ? Math.max(0, low - room) : low - room, high + room];
}

function modelShares({ data, distribution, family }: Fitted, range: Interval, log: boolean): Shares {
  const even = log ? grid([Math.log(range[0]), Math.log(range[1])], POINTS).map(Math.exp) : grid(range, POINTS);
  // Outliers can squeeze the whole rise between two of the even places.
  const thick = stepsOf(data).flatMap(({ high }, i) => (i % 4 === 0 ? [high] : []));
  const places = [...even, ...thick].sort((a, b) => a - b);
  // Each corner is where to draw and where to evaluate, which differ just before a count's jump.
  const corners = family.isDiscrete
    ? [...new Set(places.map(Math.ceil))].flatMap((x) => [
        [x, x - 1],
        [x, x],
      ])
    : places.map((x) => [x, x]);
  return {
    x: Float64Array.from(corners, ([x]) => x),
    below: Float64Array.from(corners, ([, at]) => distribution.cdf(at)),
    above: Float64Array.from(corners, ([, at]) => distribution.survival(at)),
  };
}

export function distributionCurves(fits: readonly Fitted[]): DistributionCurves {
  const log =
    fits.every(({ data, family }) => data.min > 0 && !family.isDiscrete) &&
    fits.some(({ data }) => spansDecades(empiricalOf(data).mass));
  const range = rangeOf(fits, log);
  return {
    log,
    whole: fits[0].family.isDiscrete,
    range,
    fits: fits.map((fitted) => ({ data: empiricalCurve(fitted.data), model: modelShares(fitted, range, log) })),
  };
}
