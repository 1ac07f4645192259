import type { Interval } from "../math/interval";

/** Observations known only to lie in (lower, upper]. */
export interface Intervals {
  lower: number[];
  upper: number[];
  w: number[];
}

export const noIntervals = (): Intervals => ({ lower: [], upper: [], w: [] });

export function addInterval({ lower, upper, w }: Intervals, low: number, high: number, weight: number): void {
  lower.push(low);
  upper.push(high);
  w.push(weight);
}

/** What one pass over the intervals tells. */
export interface Extent {
  n: number;
  /** The least and the greatest of each bound. */
  lowers: Interval;
  uppers: Interval;
}

export function extentOf({ lower, upper, w }: Intervals): Extent {
  let n = 0, a = Infinity, b = -Infinity, c = Infinity, d = -Infinity; // prettier-ignore
  for (let i = 0; i < w.length; i++) {
    n += w[i];
    if (lower[i] < a) a = lower[i];
    if (lower[i] > b) b = lower[i];
    if (upper[i] < c) c = upper[i];
    if (upper[i] > d) d = upper[i];
  }
  return { n, lowers: [a, b], uppers: [c, d] };
}

/** Repeats are looked for among this many distinct intervals, and once one is found among up to this many. */
const FIRST_SOUGHT = 2000;
const MOST_SOUGHT = 1 << 15;

const bounds = new Float64Array(2);
const words = new Int32Array(bounds.buffer);

const mixed = (hash: number, word: number): number => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);

/** Gathers up to `most` intervals, adding up the weights of equal ones. A Map of numbers would be ten times slower. */
export function intervalGatherer(most: number): [Intervals, (lower: number, upper: number, weight: number) => void] {
  const intervals = noIntervals();
  const shift = Math.clz32(4 * Math.min(most, MOST_SOUGHT) - 1);
  let sought = FIRST_SOUGHT;
  // Where each interval is, counting from 1.
  let places: Int32Array | undefined;

  /** Where an equal interval is. If there is none, the next one added is taken to be it. */
  function placeOf(lower: number, upper: number): number {
    places ??= new Int32Array(1 << (32 - shift));
    bounds[0] = lower + 0;
    bounds[1] = upper + 0;
    let slot = mixed(mixed(mixed(mixed(0, words[0]), words[1]), words[2]), words[3]) >>> shift;
    for (; places[slot] > 0; slot = (slot + 1) & (places.length - 1))
      if (intervals.lower[places[slot] - 1] === lower && intervals.upper[places[slot] - 1] === upper)
        return places[slot] - 1;
    return (places[slot] = intervals.w.length + 1) - 1;
  }

  function add(lower: number, upper: number, weight: number): void {
    const count = intervals.w.length;
    const at = count < sought ? placeOf(lower, upper) : count;
    if (at === count) return addInterval(intervals, lower, upper, weight);
    intervals.w[at] += weight;
    sought = MOST_SOUGHT;
  }
  return [intervals, add];
}
