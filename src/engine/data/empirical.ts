// The distribution that the data suggest with no model: the nonparametric maximum-likelihood estimate.
import type { Interval } from "../results";
import { distinctOf } from "./column";
import type { Dataset, Groups } from "./dataset";
import { countBelow, mapPoints, type Points, totalWeight } from "./points";

export interface Empirical {
  method: "empirical" | "Kaplan–Meier" | "Turnbull";
  /** Where the weight is put, in the data's unit. What lies beyond the last censored value is left out. */
  mass: Points;
  /** The weight of the whole distribution, including that. */
  total: number;
  /** For Turnbull's estimate: the intervals, within which the data cannot say where the weight lies. */
  bounds?: Interval[];
}

/** Each right-censored value passes its weight on to the events after it. */
export function kaplanMeier(events: Points, censored: Points): Points {
  const total = totalWeight(events) + totalWeight(censored);
  const w: number[] = [];
  let [atRisk, surviving] = [total, total];
  for (let i = 0, j = 0; i < events.x.length; i++) {
    while (j < censored.x.length && censored.x[j] < events.x[i]) atRisk -= censored.w[j++];
    w.push((surviving * events.w[i]) / atRisk);
    surviving -= w[i];
    atRisk -= events.w[i];
  }
  return { x: events.x, w };
}

const MOST_ROUNDS = 2000;

/** Turnbull's self-consistent estimate. Weight can lie only in the innermost intervals, and is put at their middles. */
function turnbull({ exact, below, above, between }: Groups): Points & { bounds: number[][] } {
  const column = (...parts: ArrayLike<number>[]): number[] => parts.flatMap((part) => Array.from(part));
  const all = (points: Points, value: number): number[] => Array.from(points.x, () => value);
  const lower = column(exact.x, all(below, -Infinity), above.x, between.lower);
  const upper = column(exact.x, below.x, all(above, Infinity), between.upper);
  const weights = column(exact.w, below.w, above.w, between.w);
  // At one place, an exact value opens first, then intervals close, then open-ended ones begin.
  const ends = lower.flatMap((low, i) => [
    { at: low, rank: low === upper[i] ? 0 : 2 },
    { at: upper[i], rank: 1 },
  ]);
  ends.sort((a, b) => (a.at === b.at ? a.rank - b.rank : a.at - b.at));
  const innermost = ends.flatMap((end, i) =>
    end.rank === 1 && ends[i - 1].rank !== 1 ? [[ends[i - 1].at, end.at]] : [],
  );
  const tops = innermost.map(([, top]) => top);
  const upTo = (limit: number): number => countBelow(tops, limit) + Number(tops[countBelow(tops, limit)] === limit);
  const from = lower.map((low, i) => (low === upper[i] ? countBelow(tops, low) : upTo(low)));
  const to = upper.map(upTo);

  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const mass = tops.map(() => 1 / tops.length);
  const [cumulative, steps] = [new Float64Array(tops.length + 1), new Float64Array(tops.length + 1)];
  for (let round = 0, change = 1; change > 1e-8 && round < Math.min(MOST_ROUNDS, 50 + 2e7 / weights.length); round++) {
    mass.forEach((share, j) => (cumulative[j + 1] = cumulative[j] + share));
    steps.fill(0);
    weights.forEach((weight, i) => {
      const pull = weight / total / (cumulative[to[i]] - cumulative[from[i]]);
      steps[from[i]] += pull;
      steps[to[i]] -= pull;
    });
    change = 0;
    for (let j = 0, factor = 0; j < mass.length; j++) {
      factor += steps[j];
      change = Math.max(change, Math.abs(mass[j] * (factor - 1)));
      mass[j] *= factor;
    }
  }
  const bounded = innermost.filter(([, top]) => top < Infinity);
  return {
    x: bounded.map(([bottom, top]) => (bottom > -Infinity ? (bottom + top) / 2 : top)),
    w: bounded.map((_, j) => mass[j] * total),
    bounds: bounded,
  };
}

const estimates = new WeakMap<Dataset, Empirical>();

/** Up to this many values are sorted whole. */
export const SORT_UP_TO = 50_000;

/** A large sample is taken finely binned, which moves its distribution function by less than a chart can show. */
export function detailedGroups(data: Dataset): Groups {
  const { exact, below, above } = data.parts;
  const toSort = [exact, below, above].reduce((sum, column) => sum + distinctOf(column).values.length, 0);
  return data.groups(toSort > SORT_UP_TO ? "binned" : "full");
}

function estimate(data: Dataset): Empirical {
  const { origin, censored, parts, n: total } = data;
  const groups = detailedGroups(data);
  const placed = (points: Points): Points => mapPoints(points, (x) => x + origin);
  if (censored === 0) return { method: "empirical", mass: placed(groups.exact), total };
  if (censored === parts.above.n)
    return { method: "Kaplan–Meier", mass: placed(kaplanMeier(groups.exact, groups.above)), total };
  const found = turnbull(groups);
  return {
    method: "Turnbull",
    mass: placed(found),
    total,
    bounds: found.bounds.map(([low, high]) => [low + origin, high + origin]),
  };
}

export function empiricalOf(data: Dataset): Empirical {
  if (!estimates.has(data)) estimates.set(data, estimate(data));
  return estimates.get(data) as Empirical;
}

/** How much of the sample bears on the share below each point: Peto's effective size, the number at risk over S. */
export function petoSizes(data: Dataset, { x, w }: Points): number[] {
  const { above } = detailedGroups(data);
  let [size, surviving, j] = [data.n, 1, 0];
  return Array.from(x, (value, i) => {
    while (j < above.x.length && above.x[j] + data.origin < value) size -= above.w[j++] / surviving;
    surviving -= w[i] / data.n;
    return Math.max(size, 1);
  });
}
