// Turnbull's self-consistent estimate of a distribution from observations with any bounds.
import type { Interval } from "../math/interval";
import type { Groups } from "./dataset";
import { countBelow, type Points, tally } from "./points";

const MOST_ROUNDS = 2000;

/** The most updates of an observation, over all rounds. */
const MOST_UPDATES = 2e7;

/** Each observation covers the innermost intervals from `from` up to, but not including, `to`. */
interface Cover {
  from: Int32Array;
  to: Int32Array;
  shares: Float64Array;
}

/** Where a lower bound is directly followed by an upper one. An exact value is both. */
function innermostOf(exact: ArrayLike<number>, lowers: number[], uppers: number[]): Interval[] {
  // At one place, an exact value opens first, then intervals close, then others begin.
  const ends = [exact, tally(uppers, undefined).x, tally(lowers, undefined).x].flatMap((places, rank) =>
    Array.from(places, (at) => ({ at, rank })),
  );
  ends.sort((a, b) => (a.at === b.at ? a.rank - b.rank : a.at - b.at));
  return ends.flatMap((end, i): Interval[] =>
    end.rank === 1 && ends[i - 1].rank !== 1 ? [[ends[i - 1].at, end.at]] : [],
  );
}

/** One round of EM, mⱼ ← mⱼ·Σ sᵢ/Pᵢ over the observations that cover j. Gives the largest change. */
function improve(
  mass: Float64Array,
  { from, to, shares }: Cover,
  cumulative: Float64Array,
  steps: Float64Array,
): number {
  for (let j = 0; j < mass.length; j++) cumulative[j + 1] = cumulative[j] + mass[j];
  steps.fill(0);
  for (let i = 0; i < shares.length; i++) {
    const pull = shares[i] / (cumulative[to[i]] - cumulative[from[i]]);
    steps[from[i]] += pull;
    steps[to[i]] -= pull;
  }
  let change = 0;
  for (let j = 0, factor = 0; j < mass.length; j++) {
    factor += steps[j];
    change = Math.max(change, Math.abs(mass[j] * (factor - 1)));
    mass[j] *= factor;
  }
  return change;
}

/** Weight can lie only in the innermost intervals, which are the `bounds`, and is put at their middles. */
export function turnbull({ exact, below, above, between }: Groups): Points & { bounds: Interval[] } {
  const column = (...parts: ArrayLike<number>[]): number[] =>
    new Array<number>().concat(...parts.map((part) => Array.from(part)));
  const all = (points: Points, value: number): number[] => Array.from(points.x, () => value);
  const lower = column(exact.x, all(below, -Infinity), above.x, between.lower);
  const upper = column(exact.x, below.x, all(above, Infinity), between.upper);
  const weights = column(exact.w, below.w, above.w, between.w);
  const total = weights.reduce((sum, weight) => sum + weight, 0);

  const innermost = innermostOf(exact.x, lower.slice(exact.x.length), upper);
  const tops = innermost.map(([, top]) => top);
  const upTo = (limit: number): number => countBelow(tops, limit) + Number(tops[countBelow(tops, limit)] === limit);
  const cover: Cover = {
    from: new Int32Array(lower.map((low, i) => (i < exact.x.length ? countBelow(tops, low) : upTo(low)))),
    to: new Int32Array(upper.map(upTo)),
    shares: new Float64Array(weights.map((weight) => weight / total)),
  };
  const mass = new Float64Array(tops.length).fill(1 / tops.length);
  const [cumulative, steps] = [new Float64Array(tops.length + 1), new Float64Array(tops.length + 1)];
  const rounds = Math.min(MOST_ROUNDS, 50 + MOST_UPDATES / weights.length);
  for (let round = 0; round < rounds && improve(mass, cover, cumulative, steps) > 1e-8;) round++;

  const bounds = innermost.filter(([, top]) => top < Infinity);
  return {
    x: bounds.map(([bottom, top]) => (bottom > -Infinity ? (bottom + top) / 2 : top)),
    w: bounds.map((_, j) => mass[j] * total),
    bounds,
  };
}
