// Replaces a large sample by a few hundred weighted points that give the same likelihood to many digits.
import { type Column, middleOf } from "./column";
import { type Points, quantileOf, tally } from "./points";

/** A bin is its first value, the inverse of its scale, and the sums of w, w·d, w·d² and w·d³ about that value. */
const BIN = 6;

const ratio = new Float64Array(1);
const ratioWords = new Uint32Array(ratio.buffer);
const HIGH_WORD = new Uint32Array(new Float64Array([1]).buffer)[0] === 0 ? 1 : 0;

/** Where each key's bin starts, or 0. Kept between calls and left clean, as clearing costs more than a small job. */
let binOfKey = new Int32Array(0);
let bins = new Float64Array(BIN * 4096);

interface Rule {
  x: number[];
  w: number[];
}

/** Appends the two-point Gauss rule, which has the bin's weight and its first three moments. */
function pushGaussRule(rule: Rule, base: number, scale: number, n: number, s1: number, s2: number, s3: number): void {
  const mean = s1 / n;
  const variance = s2 / n - mean * mean;
  if (!(variance > 1e-12 * mean * mean)) {
    rule.x.push(base + scale * mean);
    rule.w.push(n);
    return;
  }
  // The nodes are the roots of d² − (μ₃/μ₂)d − μ₂.
  const lean = (s3 / n - mean * (3 * variance + mean * mean)) / (2 * variance);
  const far = lean + (lean < 0 ? -1 : 1) * Math.sqrt(lean * lean + variance);
  const near = -variance / far;
  const [low, high] = far < 0 ? [far, near] : [near, far];
  rule.x.push(base + scale * (mean + low), base + scale * (mean + high));
  rule.w.push((n * high) / (high - low), (-n * low) / (high - low));
}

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

/** Replaces each run of points, from a start up to `endOfRun(start)`, by its Gauss rule. The extremes stay. */
function mergeRuns({ x, w }: Points, endOfRun: (start: number) => number): Points {
  const rule: Rule = { x: [], w: [] };
  for (let start = 0, end; start < x.length; start = end) {
    end = start === 0 ? 1 : Math.max(start + 1, Math.min(endOfRun(start), x.length - 1));
    const scale = x[end - 1] - x[start];
    if (end - start <= 2 || !(scale > 0)) {
      for (let i = start; i < end; i++) {
        rule.x.push(x[i]);
        rule.w.push(w[i]);
      }
      continue;
    }
    let [n, s1, s2, s3] = [0, 0, 0, 0];
    for (let i = start; i < end; i++) {
      const d = (x[i] - x[start]) / scale;
      n += w[i];
      s1 += w[i] * d;
      s2 += w[i] * d * d;
      s3 += w[i] * d * d * d;
    }
    pushGaussRule(rule, x[start], scale, n, s1, s2, s3);
  }
  return rule;
}

/** Merges the bins that crowd the middle, and any others narrower than a smooth density needs. */
function thin(points: Points, middle: number, bits: number): Points {
  const { x } = points;
  const median = quantileOf(points, 0.5);
  const core = Math.min(median - quantileOf(points, 0.25), quantileOf(points, 0.75) - median);
  return mergeRuns(points, (start) => {
    const room = Math.min(x[start] - x[0], x[x.length - 1] - x[start], Math.max(core, Math.abs(x[start] - middle)));
    let end = start + 1;
    while (end < x.length && x[end] - x[start] <= room / 2 ** bits) end++;
    return end;
  });
}

export interface Condensed {
  points: Points;
  /**
   * The same in bins twice as wide, whose error is some 16 times larger: comparing the two bounds the error of `points`.
   * Absent if every bin held one distinct value, so that nothing was lost.
   */
  coarse?: Points;
}

/** The values, less `origin`, in 2^bits bins per octave. */
export function condense(column: Column, origin: number, bits: number): Condensed {
  if (column.min === column.max) return { points: tally([column.min], [column.n], origin) };
  if (binOfKey.length < 2 ** (12 + bits)) binOfKey = new Int32Array(2 ** (12 + bits));
  const middle = middleOf(column);
  const keys = fillBins(column, middle, bits);
  // Below the middle the ratio falls as x rises, and above it the ratio rises.
  const order = new Int32Array(keys.map((key) => (key & 1 ? key : -key))).sort();
  const rule: Rule = { x: [], w: [] };
  let approximate = false;
  for (const signedKey of order) {
    const at = binOfKey[Math.abs(signedKey)];
    binOfKey[Math.abs(signedKey)] = 0;
    approximate ||= bins[at + 4] > 0;
    pushGaussRule(rule, bins[at] - origin, 1 / bins[at + 1], bins[at + 2], bins[at + 3], bins[at + 4], bins[at + 5]);
  }
  if (!approximate) return { points: rule };
  const points = thin(rule, middle - origin, bits);
  return { points, coarse: thin(points, middle - origin, bits - 1) };
}
