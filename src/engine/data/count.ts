// Counts a large sample that has few distinct values in one pass, after which nothing needs to read it again.
import { countAny, countSmall, type Seen } from "./counters";
import { type Points, tally } from "./points";

/** Fewer values are as quick to sort. */
const FEWEST = 400;

/** With fewer values, reading the table of pairs costs more than it saves. */
const FEWEST_IN_PAIRS = 200_000;

/** Among √n probes, this many values that come twice suggest at most n/8 distinct ones. */
const LEAST_REPEATED = 4;

/** With the bulk of the values in more cells than this, binning them is quicker than sorting the distinct ones. */
const MOST_CELLS = 10_000;

/** The distinct values and how often each occurs; undefined where they seem too many for that to pay. */
export function countValues(values: Float64Array): Points | undefined {
  if (values.length < FEWEST) return undefined;
  const probes = new Float64Array(Math.max(64, Math.floor(Math.sqrt(values.length))));
  for (let i = 0; i < probes.length; i++) probes[i] = values[Math.floor((i * values.length) / probes.length)];
  const { x, w } = tally(probes, undefined);
  let [gap, repeated] = [Infinity, 0];
  for (let i = 0; i < x.length; i++) {
    if (i > 0) gap = Math.min(gap, x[i] - x[i - 1]);
    if (w[i] > 1) repeated++;
  }
  // A little more than a cell for each step, so that rounding cannot put two steps in one.
  const scale = 1.25 / (gap < Infinity ? gap : 1);
  const bulk = x[Math.floor(0.9 * (x.length - 1))] - x[Math.floor(0.1 * x.length)];
  if (repeated < Math.min(LEAST_REPEATED, x.length / 2) || !(bulk * scale < MOST_CELLS)) return undefined;

  const seen: Seen = { x: [], w: [] };
  const rest = values.length >= FEWEST_IN_PAIRS && probes.every(Number.isInteger) ? countSmall(values, seen) : values;
  return countAny(rest, x, scale, seen) ? tally(seen.x, seen.w) : undefined;
}
