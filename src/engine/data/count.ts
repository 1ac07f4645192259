// Counts a large sample of whole numbers in one pass, after which nothing needs to read it again.

/** Fewer values are as quick to sort. */
const FEWEST = 400;

/** The table has at most a cell for this many values, so that clearing and reading it cost little. */
const VALUES_PER_CELL = 8;
const LEAST_CELLS = 512;

/** Whether every value is a whole number that the table reaches from `base`. Its length is a power of two. */
function fill(table: Int32Array, values: Float64Array, base: number): boolean {
  const mask = table.length - 1;
  const inFours = values.length & ~3;
  for (let i = 0; i < inFours; i = (i + 4) | 0) {
    const a = values[i], b = values[i | 1], c = values[i | 2], d = values[i | 3]; // prettier-ignore
    const p = a | 0, q = b | 0, r = c | 0, s = d | 0; // prettier-ignore
    if (p !== a || q !== b || r !== c || s !== d || ((p - base) | (q - base) | (r - base) | (s - base)) & ~mask)
      return false;
    table[p & mask]++;
    table[q & mask]++;
    table[r & mask]++;
    table[s & mask]++;
  }
  return values.subarray(inFours).every((x) => x === (x | 0) && x >= base && x - base <= mask && ++table[x & mask]);
}

/** The distinct values, ascending, and how often each occurs; undefined unless they are whole and close together. */
export function countWhole(values: Float64Array): { values: Float64Array; weights: Float64Array } | undefined {
  if (values.length < FEWEST) return undefined;
  const probes = values.subarray(0, 32);
  const [least, most] = [Math.min(...probes), Math.max(...probes)];
  if (!probes.every(Number.isInteger) || Math.max(-least, most) > 2 ** 30) return undefined;
  // The probes say little of how far a tail reaches.
  const wanted = Math.min(256 * (most - least + 1), values.length / VALUES_PER_CELL);
  const cells = 2 ** Math.floor(Math.log2(Math.max(LEAST_CELLS, wanted)));
  const base = (least - cells / 4) | 0;
  const table = new Int32Array(cells);
  if (!fill(table, values, base)) return undefined;
  const seen: number[] = [];
  for (let x = base; x < base + cells; x++) if (table[x & (cells - 1)] > 0) seen.push(x);
  return { values: Float64Array.from(seen), weights: Float64Array.from(seen, (x) => table[x & (cells - 1)]) };
}
