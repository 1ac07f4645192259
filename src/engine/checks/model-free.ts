// A quantile with no model: the sample's own, with the interval that the binomial count of values below it gives.
import type { Dataset } from "../data/dataset";
import { empiricalOf, kaplanMeier, petoSizes, SORT_UP_TO } from "../data/empirical";
import { mapPoints, merge, type Points, tally, totalWeight } from "../data/points";
import { exactBetween } from "../data/window";
import type { Fitted } from "../inference/fitted";
import { parseQuantity } from "../inference/quantities";
import { clamp } from "../math/local";
import { logit } from "../math/logs";
import { firstPassing } from "../math/roots";
import { betaLogTail } from "../math/tails";
import type { Estimate, Fit, Interval, ModelFree } from "../results";

/** Sorted values with the weight up to each. Past the last of them, the value is ∞. */
class Ranks {
  readonly cumulative: number[];

  constructor(readonly mass: Points) {
    let sum = 0;
    this.cumulative = Array.from(mass.w, (weight) => (sum += weight));
  }

  first(test: (i: number) => boolean): number {
    return firstPassing((i) => i >= this.cumulative.length || test(i), 0);
  }

  valueAt(i: number): number {
    return this.mass.x[i] ?? Infinity;
  }

  ranked(rank: number): number {
    return this.valueAt(this.first((i) => this.cumulative[i] >= rank - 1e-9));
  }
}

/** With m values and c of them up to the ith point, the count below the true quantile is binomial. m is n unless given. */
function binomialInterval(ranks: Ranks, n: number, p: number, level: number, sizes?: number[]): Interval {
  const logAlpha = Math.log((1 - level) / 2);
  function counts(i: number): [number, number] {
    const size = sizes?.[Math.max(0, i)] ?? n;
    return [size, (size * (ranks.cumulative[i] ?? 0)) / n];
  }
  function atMost(i: number): number {
    const [size, count] = counts(i);
    return count >= size ? 0 : betaLogTail("upper", count + 1, size - count, logit(p));
  }
  function atLeast(i: number): number {
    const [size, count] = counts(i);
    return count <= 0 ? 0 : betaLogTail("lower", count, size - count + 1, logit(p));
  }
  const low = ranks.first((i) => atMost(i) > logAlpha);
  const high = ranks.first((i) => atLeast(i) <= logAlpha);
  return [
    atMost(-1) > logAlpha ? -Infinity : ranks.valueAt(Math.min(low, ranks.cumulative.length - 1)),
    ranks.valueAt(high),
  ];
}

/**
 * The interval has the low end if every value lay at its lower bound, and the high end if at its upper. Turnbull's
 * estimate is far less sure than a binomial count, so an interval around it would often miss.
 */
function fromBounds(data: Dataset, p: number, level: number): ModelFree {
  const { n, origin } = data;
  const { exact, below, above, between } = data.groups("full");
  const allAt = (x: number, points: Points): Points => ({ x: [x], w: [totalWeight(points)] });
  const weights = between.w.every((weight) => weight === 1) ? undefined : between.w;
  const sides = [
    merge([allAt(-Infinity, below), exact, above, tally(between.lower, weights)]),
    merge([below, exact, allAt(Infinity, above), tally(between.upper, weights)]),
  ].map((side) => new Ranks(side));
  // The estimate lies between the quantiles of the bounds, but for a large sample it comes from a coarser grid.
  const [least, most] = sides.map((side) => side.ranked(n * p) + origin);
  return {
    estimate: clamp(new Ranks(empiricalOf(data).mass).ranked(n * p), least, most),
    interval: sides.map((side, end) => binomialInterval(side, n, p, level)[end] + origin) as Interval,
  };
}

function fromKaplanMeier(data: Dataset, p: number, level: number): ModelFree {
  const { n, origin } = data;
  const { exact, above } = data.groups("full");
  const mass = mapPoints(kaplanMeier(exact, above), (x) => x + origin);
  const ranks = new Ranks(mass);
  return {
    estimate: ranks.ranked(n * p),
    interval: binomialInterval(ranks, n, p, level, petoSizes(data, mass, above)),
  };
}

export function modelFreeQuantile(data: Dataset, p: number, level: number): ModelFree {
  const { n, origin, censored, parts } = data;
  if (censored) return (censored > parts.above.n ? fromBounds : fromKaplanMeier)(data, p, level);
  const reach = (10 * Math.sqrt(n * p * (1 - p)) + 50) / n;
  const isLarge = data.sample.values.length > SORT_UP_TO;
  const ranks = new Ranks(
    isLarge ? mapPoints(exactBetween(data, p - reach, p + reach), (x) => x + origin) : empiricalOf(data).mass,
  );
  const interval = binomialInterval(ranks, n, p, level);
  // Linear between order statistics, as numpy and R do by default.
  const position = 1 + Math.max(0, n - 1) * p;
  const [below, above] = [Math.floor(position), Math.ceil(position)].map((rank) => ranks.ranked(Math.min(rank, n)));
  return { estimate: below + (position % 1) * (above - below), interval };
}

/** The estimate of a quantity and, if that is a quantile, the data's own beside it. */
export function withOwnQuantile(data: Dataset, text: string, estimate: Estimate): Estimate {
  const request = parseQuantity(text);
  if (request.kind !== "quantile") return estimate;
  return { ...estimate, empirical: modelFreeQuantile(data, request.p, estimate.level) };
}

/** The fit with the data's own quantile beside each of the model's. */
export function withModelFree({ data }: Fitted, fit: Fit): Fit {
  if (!fit.quantities) return fit;
  const quantities = Object.entries(fit.quantities).map(([text, estimate]) => [
    text,
    withOwnQuantile(data, text, estimate),
  ]);
  return { ...fit, quantities: Object.fromEntries(quantities) };
}
