// The mean and variance of log x for a large sample, several times faster than calling Math.log for each value.
import type { Column } from "./column";
import type { Moments } from "./points";
import { highWords } from "./words";

/** Cells are 2⁻⁸ of an octave wide, so three terms of log(1 + r) are good to 4e-12. */
const SHIFT = 20 - 8;

/** Filling the table must cost little beside the pass over the values. */
const VALUES_PER_CELL = 20;

/** For each cell, 1/c and log(c/unit), with c its middle. A fixed length and a mask spare every check of an index. */
const CELLS = 64 << 8;
const table = new Float64Array(2 * CELLS);
const placeOf = (word: number): number => (word >> (SHIFT - 1)) & (2 * CELLS - 2);

function logOf(x: number, word: number): number {
  const at = placeOf(word);
  const r = x * table[at] - 1;
  return table[at + 1] + r + r * r * (r * (1 / 3) - 0.5);
}

function sumsOfLogs(values: Float64Array, words: Int32Array): [number, number] {
  const inFours = values.length & 0x1ffffffc;
  let sum = -0, squares = -0; // prettier-ignore
  // prettier-ignore
  for (let i = 0; i < inFours; i += 4) {
    const a = logOf(values[i], words[2 * i]), b = logOf(values[i + 1], words[2 * i + 2]);
    const c = logOf(values[i + 2], words[2 * i + 4]), d = logOf(values[i + 3], words[2 * i + 6]);
    sum += a + b + (c + d);
    squares += a * a + b * b + (c * c + d * d);
  }
  for (let i = inFours; i < values.length; i++) {
    const y = logOf(values[i], words[2 * i]);
    sum += y;
    squares += y * y;
  }
  return [sum, squares];
}

/** Of log(x/unit), for unweighted positive values; undefined where a table would not pay. */
export function logMoments({ values, weights, min, max, n }: Column, unit: number): Moments | undefined {
  const probe = Float64Array.of(min, max);
  const probeWords = highWords(probe);
  const [firstCell, lastCell] = [probeWords[0] >> SHIFT, probeWords[2] >> SHIFT];
  if (weights || min < 1e-300 || lastCell - firstCell >= Math.min(CELLS, n / VALUES_PER_CELL)) return undefined;
  probe.fill(0);
  for (let cell = firstCell; cell <= lastCell; cell++) {
    probeWords[0] = (cell << SHIFT) | (1 << (SHIFT - 1));
    const at = placeOf(probeWords[0]);
    table[at] = 1 / probe[0];
    table[at + 1] = Math.log(probe[0] / unit);
  }
  const [sum, squares] = sumsOfLogs(values, highWords(values));
  return { n, mean: sum / n, variance: squares / n - (sum / n) ** 2 };
}
