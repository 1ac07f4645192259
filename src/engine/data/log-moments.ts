// The mean and variance of log x for a large sample, several times faster than calling Math.log for each value.
import type { Column } from "./column";
import type { Moments } from "./points";
import { highWords } from "./words";

/** Cells are 2⁻⁸ of an octave wide, so three terms of log(1 + r) are good to 4e-12. */
const SHIFT = 20 - 8;

/** Filling the table must cost little beside the pass over the values. */
const VALUES_PER_CELL = 20;

function sumsOfLogs(values: Float64Array, words: Int32Array, table: Float64Array, firstCell: number): [number, number] {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    const at = ((words[2 * i] >> SHIFT) - firstCell) << 1;
    const r = values[i] * table[at] - 1;
    const y = table[at + 1] + r + r * r * (r * (1 / 3) - 0.5);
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
  if (weights || min < 1e-300 || (lastCell - firstCell + 1) * VALUES_PER_CELL > n) return undefined;
  // For each cell, 1/c and log(c/unit), with c its middle.
  const table = new Float64Array(2 * (lastCell - firstCell + 1));
  probe.fill(0);
  for (let cell = firstCell, at = 0; cell <= lastCell; cell++, at += 2) {
    probeWords[0] = (cell << SHIFT) | (1 << (SHIFT - 1));
    table[at] = 1 / probe[0];
    table[at + 1] = Math.log(probe[0] / unit);
  }
  const [sum, squares] = sumsOfLogs(values, highWords(values), table, firstCell);
  return { n, mean: sum / n, variance: squares / n - (sum / n) ** 2 };
}
