// Censored observations, and their probabilities under any distribution.
import { zeros } from "../math/local";
import { asTail, log1mExp, logAddExp, type Tail } from "../math/logs";
import { countBelow, tally } from "./points";
import type { Intervals } from "./intervals";

/** Stands for the end that a one-sided observation lacks. */
export const OPEN = -1;

/** Observations that each lie in (lower, upper], given as indices into `ends`. */
export interface Bounds {
  /** First the distinct ends of the two-sided observations, ascending, so that each tail is worked out once. */
  ends: number[];
  sharedEnds: number;
  lower: number[];
  upper: number[];
  w: number[];
}

/** An infinite end is open. An observation with two open ends says nothing, and is left out. */
export function boundsOf({ lower, upper, w }: Intervals): Bounds {
  const twoSided = (_: number, i: number): boolean => lower[i] > -Infinity && upper[i] < Infinity;
  const shared = Array.from(tally(lower.filter(twoSided).concat(upper.filter(twoSided)), undefined).x);
  const bounds: Bounds = { ends: shared.slice(), sharedEnds: shared.length, lower: [], upper: [], w: [] };
  w.forEach((weight, i) => {
    if (lower[i] === -Infinity && upper[i] === Infinity) return;
    const indexOf = (end: number): number =>
      !Number.isFinite(end) ? OPEN : twoSided(end, i) ? countBelow(shared, end) : bounds.ends.push(end) - 1;
    bounds.lower.push(indexOf(lower[i]));
    bounds.upper.push(indexOf(upper[i]));
    bounds.w.push(weight);
  });
  return bounds;
}

export type LogTail = (tail: Tail, y: number) => number;

/**
 * Gives log P(lower < Y ≤ upper) for each observation, as a difference within whichever tail is the smaller.
 * Each call reuses the array of the one before. With a `period`, an interval may pass the point where angles wrap.
 */
export function logProbabilities(bounds: Bounds, period?: number): (logTail: LogTail) => number[] {
  const { ends, sharedEnds, lower, upper } = bounds;
  const result = zeros(lower.length);
  const smaller = zeros(sharedEnds);
  const sides = new Array<Tail>(sharedEnds).fill("lower");

  function between(from: number, to: number): number {
    if (period && Math.ceil(ends[from] / period - 0.5) !== Math.ceil(ends[to] / period - 0.5))
      return logAddExp(asTail("upper", sides[from], smaller[from]), asTail("lower", sides[to], smaller[to]));
    if (sides[from] !== sides[to]) return Math.log1p(-Math.min(1, Math.exp(smaller[from]) + Math.exp(smaller[to])));
    const whole = smaller[sides[to] === "lower" ? to : from];
    const part = smaller[sides[to] === "lower" ? from : to];
    return whole === -Infinity ? whole : whole + log1mExp(part - whole);
  }

  return (logTail) => {
    let side: Tail = "lower";
    for (let j = 0; j < sharedEnds; j++) {
      smaller[j] = logTail(side, ends[j]);
      if (smaller[j] > -Math.LN2) smaller[j] = logTail((side = side === "lower" ? "upper" : "lower"), ends[j]);
      sides[j] = side;
    }
    for (let i = 0; i < result.length; i++) {
      if (lower[i] === OPEN) result[i] = logTail("lower", ends[upper[i]]);
      else result[i] = upper[i] === OPEN ? logTail("upper", ends[lower[i]]) : between(lower[i], upper[i]);
    }
    return result;
  };
}
