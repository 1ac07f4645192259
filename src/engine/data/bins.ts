// Bins by the sign, exponent and leading bits of (x − middle)/|extreme − x|, so that bins shrink geometrically towards
// the middle and towards both extremes. That suits any unit, offset, outlier or moving support.
import type { Column } from "./column";
import { pushPair, type Rule } from "./gauss-rule";
import type { Points } from "./points";
import { highWords } from "./words";

/** A bin is its key, its first value, the inverse of its scale, and the sums of w, w·d, w·d² and w·d³ about that value. */
const BIN = 7;

/** Working out a block of ratios before using any is more than twice as fast as going value by value. */
const BLOCK = 1024;
const ratios = new Float64Array(BLOCK);
const ratioWords = highWords(ratios);

/** Where each key's bin starts, or 0. Kept between calls and left clean, as clearing costs more than a small job. */
let binOfKey = new Int32Array(0);
let bins = new Float64Array(BIN * 4 * BLOCK);

function fillRatios(values: Float64Array, from: number, count: number, anchors: Float64Array, out: Float64Array): void {
  const middle = anchors[2];
  for (let i = 0; i < count; i++) {
    const x = values[from + i];
    out[i] = (x - middle) / Math.abs(anchors[+(x > middle)] - x);
  }
}

/** Adds a block of values to their bins. `end` is where the next new bin goes, and the result is its new value. */
function fillBins(
  { values, weights }: Column,
  from: number,
  count: number,
  anchors: Float64Array,
  shift: number,
  end: number,
): number {
  const words = ratioWords, table = binOfKey, store = bins; // prettier-ignore
  for (let i = 0; i < count; i++) {
    const x = values[from + i];
    const key = words[2 * i] >>> shift;
    let at = table[key];
    if (at === 0) {
      at = table[key] = end;
      end += BIN;
      store[at] = key;
      store[at + 1] = x;
      store[at + 2] = 1 / Math.max(1e-300, Math.min(x - anchors[0], anchors[1] - x, Math.abs(x - anchors[2])));
      store[at + 3] = store[at + 4] = store[at + 5] = store[at + 6] = 0;
    }
    const w = weights === undefined ? 1 : weights[from + i];
    const d = (x - store[at + 1]) * store[at + 2];
    store[at + 3] += w;
    store[at + 4] += w * d;
    store[at + 5] += w * d * d;
    store[at + 6] += w * d * d * d;
  }
  return end;
}

/** The values, less `origin`, as two points for each of 2^bits bins per octave; and whether that lost anything. */
export function binned(column: Column, middle: number, origin: number, bits: number): [Points, boolean] {
  const { values, min, max } = column;
  const signBit = 1 << (11 + bits);
  if (binOfKey.length < 2 * signBit) binOfKey = new Int32Array(2 * signBit);
  const anchors = Float64Array.of(min, max, middle);
  let end = BIN;
  for (let from = 0; from < values.length; from += BLOCK) {
    if (end + BIN * BLOCK > bins.length) {
      const full = bins;
      (bins = new Float64Array(2 * full.length)).set(full);
    }
    const count = Math.min(BLOCK, values.length - from);
    fillRatios(values, from, count, anchors, ratios);
    end = fillBins(column, from, count, anchors, 20 - bits, end);
  }
  // Keys of negative ratios run backwards; this maps them to negative numbers in order, and is its own inverse.
  const inOrder = (key: number): number => (key >= signBit || key < 0 ? signBit - 1 - key : key);
  const order = new Int32Array(end / BIN - 1).map((_, i) => inOrder(bins[(i + 1) * BIN])).sort();
  const rule: Rule = { x: [], w: [] };
  let approximate = false;
  for (let i = 0; i < order.length; i++) {
    const at = binOfKey[inOrder(order[i])];
    binOfKey[inOrder(order[i])] = 0;
    approximate ||= bins[at + 5] > 0;
    pushPair(rule, bins[at + 1] - origin, 1 / bins[at + 2], bins[at + 3], bins[at + 4], bins[at + 5], bins[at + 6]);
  }
  return [rule, approximate];
}
