// The loops that count values. Their sums start from −0, or V8 would take them for integers and check every term.

/** Counting is given up when more than this share of the values find their cell taken by another. */
const MOST_SPILLED = 0.03;

const CELLS = 1 << 16;

/** Whole numbers below this are counted two at a time. Rows are padded so that they do not share a place in the cache. */
const SMALL = 256;
const ROW = SMALL + 16;

// The tables are kept between calls and left clean, as clearing costs more than a small job.
const owners = new Float64Array(CELLS).fill(NaN);
const counts = new Int32Array(CELLS);
const pairs = new Int32Array(SMALL * ROW);

/** Looking a whole number up is quicker than converting it. */
const wholes = new Float64Array(SMALL).map((_, i) => i);

/** Values and how often each was seen, in no order. A value may come more than once. */
export interface Seen {
  x: number[];
  w: number[];
}

function see(seen: Seen, x: number, count: number): void {
  seen.x.push(x);
  seen.w.push(count);
}

/** Counts in `pairs` for as long as the values are small and whole. Gives how many it took. */
function fillPairs(values: Float64Array): number {
  const end = values.length & 0x3ffffff8;
  const table = pairs, whole = wholes, last = SMALL - 1; // prettier-ignore
  // prettier-ignore
  for (let i = 0; i < end; i += 8) {
    const a = values[i], b = values[i + 1], c = values[i + 2], d = values[i + 3];
    const e = values[i + 4], f = values[i + 5], g = values[i + 6], h = values[i + 7];
    const A = a & last, B = b & last, C = c & last, D = d & last, E = e & last, F = f & last, G = g & last, H = h & last;
    if (whole[A] !== a || whole[B] !== b || whole[C] !== c || whole[D] !== d) return i;
    if (whole[E] !== e || whole[F] !== f || whole[G] !== g || whole[H] !== h) return i;
    table[A * ROW + B]++;
    table[C * ROW + D]++;
    table[E * ROW + F]++;
    table[G * ROW + H]++;
  }
  return end;
}

/** Gives the values that are left. */
export function countSmall(values: Float64Array, seen: Seen): Float64Array {
  const taken = fillPairs(values);
  const totals = new Int32Array(SMALL);
  for (let a = 0; a < SMALL; a++)
    for (let b = 0, at = a * ROW; b < SMALL; b++, at++) {
      if (pairs[at] === 0) continue;
      totals[a] += pairs[at];
      totals[b] += pairs[at];
      pairs[at] = 0;
    }
  for (let x = 0; x < SMALL; x++) if (totals[x] > 0) see(seen, x, totals[x]);
  return values.subarray(taken);
}

/** Counts four at a time from `from`, for as long as each owns its cell. Gives where it stopped. */
function fillOwned(values: Float64Array, from: number, scale: number): number {
  const owner = owners, table = counts, last = CELLS - 1, end = (values.length - 3) & 0x3fffffff; // prettier-ignore
  let i = from & 0x3fffffff;
  for (; i < end; i += 4) {
    const a = values[i], b = values[i + 1], c = values[i + 2], d = values[i + 3]; // prettier-ignore
    const A = (a * scale) & last, B = (b * scale) & last, C = (c * scale) & last, D = (d * scale) & last; // prettier-ignore
    if (-0 + Math.abs(owner[A] - a) + Math.abs(owner[B] - b) + Math.abs(owner[C] - c) + Math.abs(owner[D] - d) !== 0)
      break;
    table[A]++;
    table[B]++;
    table[C]++;
    table[D]++;
  }
  return i;
}

/** Whether the value owns its cell, ⌊x·scale⌋, which it does if it is the first to ask. */
function claim(x: number, cell: number, owned: number[]): boolean {
  if (Number.isNaN(owners[cell]) && !Number.isNaN(x)) {
    owners[cell] = x;
    owned.push(cell);
  }
  return owners[cell] === x;
}

/** False if too many values find their cell taken. */
function fillCells(values: Float64Array, scale: number, owned: number[], spilled: number[]): boolean {
  for (let i = 0; i < values.length; i++) {
    if (i + 4 < values.length) i = fillOwned(values, i, scale);
    if (i === values.length) break;
    const cell = (values[i] * scale) & (CELLS - 1);
    if (claim(values[i], cell, owned)) counts[cell]++;
    else if (spilled.push(values[i]) > 8 + MOST_SPILLED * values.length) return false;
  }
  return true;
}

/** The `common` values get their cells first, so that a stray cannot take one. */
export function countAny(values: Float64Array, common: ArrayLike<number>, scale: number, seen: Seen): boolean {
  const [owned, spilled]: number[][] = [[], []];
  for (let i = 0; i < common.length; i++) claim(common[i], (common[i] * scale) & (CELLS - 1), owned);
  const isDone = fillCells(values, scale, owned, spilled);
  for (const cell of owned) {
    if (counts[cell] > 0) see(seen, owners[cell], counts[cell]);
    owners[cell] = NaN;
    counts[cell] = 0;
  }
  for (const x of spilled) see(seen, x, 1);
  return isDone;
}
