// A quantile with no model: the sample's own, with the interval that the binomial count of values below it gives.
import { scan } from "../data/column";
import type { Dataset } from "../data/dataset";
import { reduceExact } from "../data/detail";
import { detailedGroups, empiricalOf, petoSizes, SORT_UP_TO } from "../data/empirical";
import { mapPoints, merge, type Points, totalWeight } from "../data/points";
import { exactBetween } from "../data/window";
import type { Fitted } from "../inference/fitted";
import { parseQuantity } from "../inference/quantities";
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
 * The low end if every value lay at its lower bound, and the high end if at its upper. Turnbull's estimate is far less
 * sure than a binomial count, so an interval around it would often miss.
 */
function intervalFromBounds(data: Dataset, p: number, level: number): Interval {
  const { exact, below, above, between } = detailedGroups(data);
  const allAt = (x: number, points: Points): Points => ({ x: [x], w: [totalWeight(points)] });
  const detail = between.w.length > SORT_UP_TO ? "binned" : "full";
  const [lowers, uppers] = [between.lower, between.upper].map(
    (bounds) => reduceExact(scan(new Float64Array(bounds), new Float64Array(between.w)), 0, detail).points,
  );
  const sides = [
    merge([allAt(-Infinity, below), exact, above, lowers]),
    merge([below, exact, allAt(Infinity, above), uppers]),
  ];
  return sides.map((side, end) => binomialInterval(new Ranks(side), data.n, p, level)[end] + data.origin) as Interval;
}

export function modelFreeQuantile(data: Dataset, p: number, level: number): ModelFree {
  const { n, origin, censored, parts } = data;
  const reach = (10 * Math.sqrt(n * p * (1 - p)) + 50) / n;
  const isLarge = censored === 0 && data.sample.values.length > SORT_UP_TO;
  const mass = isLarge
    ? mapPoints(exactBetween(data, p - reach, p + reach), (x) => x + origin)
    : empiricalOf(data).mass;
  const ranks = new Ranks(mass);
  if (censored > parts.above.n) return { estimate: ranks.ranked(n * p), interval: intervalFromBounds(data, p, level) };
  const interval = binomialInterval(ranks, n, p, level, censored ? petoSizes(data, mass) : undefined);
  if (censored) return { estimate: ranks.ranked(n * p), interval };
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
