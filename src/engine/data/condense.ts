// Replaces a large sample by a few hundred weighted points that give the same likelihood to many digits.
import { binned } from "./bins";
import { type Column, distinctOf, middleOf } from "./column";
import { pushGaussRule, recurrenceOf, type Rule } from "./gauss-rule";
import { type Points, quantileOf, tally } from "./points";

const ORDER = 4;

/** With more values than this, the fit check would notice the steps between bins unless they were halved. */
const MANY = 2e6;

/**
 * Replaces runs of points by Gauss rules of the full order and of one less. A run spans `share` of its distance from
 * the extremes and from the middle, which is where a log-density can be singular or sharp.
 */
function thin(points: Points, middle: number, share: number): [Points, Points] {
  const { x, w } = points;
  const last = x.length - 1;
  const median = quantileOf(points, 0.5);
  const core = Math.min(median - quantileOf(points, 0.25), quantileOf(points, 0.75) - median);
  const room = (at: number): number => Math.min(at - x[0], x[last] - at, Math.max(core, Math.abs(at - middle)));
  const rules: [Rule, Rule] = [
    { x: [], w: [] },
    { x: [], w: [] },
  ];
  for (let from = 0, to; from <= last; from = to) {
    const reach = share * room(x[from]);
    for (to = from + 1; to < last && x[to] - x[from] <= Math.min(reach, share * room(x[to]));) to++;
    const recurrence = to - from > ORDER && x[to - 1] > x[from] ? recurrenceOf(points, from, to, ORDER) : undefined;
    rules.forEach((rule, lower) => {
      if (recurrence) return pushGaussRule(rule, recurrence, Math.min(recurrence.a.length, ORDER - lower));
      for (let i = from; i < to; i++) {
        rule.x.push(x[i]);
        rule.w.push(w[i]);
      }
    });
  }
  return rules;
}

export interface Condensed<T = Points> {
  points: T;
  /** A rule whose error is far larger or smaller, so that comparing the two bounds that of `points`. Absent if nothing was lost. */
  check?: T;
}

/**
 * `condensed` gives one or two hundred points and `fine` six times as many, both for likelihoods.
 * `binned` gives thousands, which also follow the distribution function closely.
 */
export type Grade = "condensed" | "fine" | "binned";

/** The values, less `origin`. A run of them spans `share` of its room, or a sixth of that in the finer grades. */
export function condense(column: Column, origin: number, grade: Grade, share: number): Condensed {
  if (column.min === column.max) return { points: tally([column.min], [column.n], origin) };
  const middle = middleOf(column);
  const [pairs, approximate] = binned(
    distinctOf(column),
    middle,
    origin,
    grade === "condensed" ? 5 : column.n > MANY ? 8 : 7,
  );
  if (!approximate) return { points: pairs };
  const [points, check] = thin(pairs, middle - origin, grade === "condensed" ? share : share / 6);
  return { points: grade === "binned" ? pairs : points, check };
}
