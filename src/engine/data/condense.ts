// Replaces a large sample by a few hundred weighted points that give the same likelihood to many digits.
import { type Column, middleOf } from "./column";
import { pushGaussRule, pushPair, recurrenceOf, type Rule } from "./gauss-rule";
import { type Points, quantileOf, tally } from "./points";

/** A bin is its first value, the inverse of its scale, and the sums of w, w·d, w·d² and w·d³ about that value. */
const BIN = 6;

const ratio = new Float64Array(1);
const ratioWords = new Uint32Array(ratio.buffer);
const HIGH_WORD = new Uint32Array(new Float64Array([1]).buffer)[0] === 0 ? 1 : 0;

/** Where each key's bin starts, or 0. Kept between calls and left clean, as clearing costs more than a small job. */
let binOfKey = new Int32Array(0);
let bins = new Float64Array(BIN * 4096);

/**
 * Bins by the exponent and leading bits of (x − middle)/(extreme − x), so that bins shrink geometrically towards the
 * middle and towards both extremes. That suits any unit, offset, outlier or moving support. Returns the keys used.
 */
function fillBins({ values, weights, min, max }: Column, middle: number, bits: number): number[] {
  const extremes = new Float64Array([min, max]);
  const shift = 20 - bits;
  const keys: number[] = [];
  const table = binOfKey;
  let store = bins;
  for (let i = 0; i < values.length; i++) {
    const x = values[i];
    const side = +(x > middle);
    ratio[0] = (x - middle) / (extremes[side] - x);
    const key = (((ratioWords[HIGH_WORD] & 0x7fffffff) >> shift) << 1) | side;
    let at = table[key];
    if (at === 0) {
      at = table[key] = keys.push(key) * BIN;
      if (at + BIN > store.length) {
        bins = new Float64Array(2 * store.length);
        bins.set(store);
        store = bins;
      }
      store[at] = x;
      store[at + 1] = 1 / Math.max(1e-300, Math.min(Math.abs(x - middle), Math.abs(extremes[side] - x)));
      store[at + 2] = store[at + 3] = store[at + 4] = store[at + 5] = 0;
    }
    const w = weights === undefined ? 1 : weights[i];
    const d = (x - store[at]) * store[at + 1];
    const wd = w * d;
    store[at + 2] += w;
    store[at + 3] += wd;
    store[at + 4] += wd * d;
    store[at + 5] += wd * d * d;
  }
  return keys;
}

/** The values, less `origin`, as two points for each of 2^bits bins per octave; and whether that lost anything. */
function binned(column: Column, middle: number, origin: number, bits: number): [Points, boolean] {
  if (binOfKey.length < 2 ** (12 + bits)) binOfKey = new Int32Array(2 ** (12 + bits));
  const keys = fillBins(column, middle, bits);
  // Below the middle the ratio falls as x rises, and above it the ratio rises.
  const order = new Int32Array(keys.map((key) => (key & 1 ? key : -key))).sort();
  const rule: Rule = { x: [], w: [] };
  let approximate = false;
  for (let i = 0; i < order.length; i++) {
    const at = binOfKey[Math.abs(order[i])];
    binOfKey[Math.abs(order[i])] = 0;
    approximate ||= bins[at + 4] > 0;
    pushPair(rule, bins[at] - origin, 1 / bins[at + 1], bins[at + 2], bins[at + 3], bins[at + 4], bins[at + 5]);
  }
  return [rule, approximate];
}

const ORDER = 4;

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

export interface Condensed {
  points: Points;
  /** A rule whose error is far larger, so that comparing the two bounds that of `points`. Absent if nothing was lost. */
  coarse?: Points;
}

/**
 * `condensed` gives one or two hundred points and `fine` six times as many, both for likelihoods.
 * `binned` gives thousands, which also follow the distribution function closely.
 */
export type Grade = "condensed" | "fine" | "binned";

/** The values, less `origin`. */
export function condense(column: Column, origin: number, grade: Grade): Condensed {
  if (column.min === column.max) return { points: tally([column.min], [column.n], origin) };
  const middle = middleOf(column);
  const [pairs, approximate] = binned(column, middle, origin, grade === "condensed" ? 5 : 7);
  if (!approximate) return { points: pairs };
  const [points, coarse] = thin(pairs, middle - origin, grade === "condensed" ? 1 / 4 : 1 / 24);
  return { points: grade === "binned" ? pairs : points, coarse };
}
