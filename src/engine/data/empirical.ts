// The distribution that the data suggest with no model: the nonparametric maximum-likelihood estimate.
import type { Interval } from "../results";
import { distinctOf } from "./column";
import type { Dataset, Groups } from "./dataset";
import { mapPoints, type Points, totalWeight } from "./points";
import { snapped } from "./snap";
import { turnbull } from "./turnbull";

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

const estimates = new WeakMap<Dataset, Empirical>();

/** Up to this many values are sorted whole. */
export const SORT_UP_TO = 50_000;

/** A large sample is taken finely binned, which moves its distribution function by less than a chart can show. */
export function detailedGroups(data: Dataset): Groups {
  const { exact, below, above } = data.parts;
  const toSort = [exact, below, above].reduce((sum, column) => sum + distinctOf(column).values.length, 0);
  return data.groups(toSort > SORT_UP_TO ? "binned" : "full");
}

const sketches = new WeakMap<Dataset, Groups>();

/** The same, with very many intervals moved to a grid. */
export function sketchedGroups(data: Dataset): Groups {
  const groups = detailedGroups(data);
  if (!sketches.has(data)) sketches.set(data, { ...groups, between: snapped(groups.between) });
  return sketches.get(data) as Groups;
}

function estimate(data: Dataset): Empirical {
  const { origin, censored, parts, n: total } = data;
  const groups = sketchedGroups(data);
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
export function petoSizes(data: Dataset, { x, w }: Points, above: Points = detailedGroups(data).above): number[] {
  let [size, surviving, j] = [data.n, 1, 0];
  return Array.from(x, (value, i) => {
    while (j < above.x.length && above.x[j] + data.origin < value) size -= above.w[j++] / surviving;
    surviving -= w[i] / data.n;
    return Math.max(size, 1);
  });
}
