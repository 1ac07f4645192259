// The tails of a count from 0 to `trials` that have no closed form, as sums of its probabilities.
import { log1mExp, logAddExp } from "../../math/logs";
import type { Coordinates, Model } from "./model";

export interface Mass {
  logAt(x: number): number;
  /** P(x + 1)/P(x). */
  ratioAfter(x: number): number;
}

/** The sums over blocks of this many counts are kept while the parameters stay the same. */
const BLOCK = 2048;

/** A tail that holds more than this loses few digits as the complement of the other. */
const LOG_AMPLE = Math.log(0.01);

function logSumBetween(mass: Mass, from: number, to: number): number {
  let [logScale, term, sum] = [mass.logAt(from), 1, 1];
  for (let x = from; x < to; x++) {
    sum += term *= mass.ratioAfter(x);
    if (sum > 1e100) [logScale, term, sum] = [logScale + Math.log(sum), term / sum, 1];
  }
  return logScale + Math.log(sum);
}

export function summedTails(massOf: (u: Coordinates, trials: number) => Mass): Model["logTail"] {
  let lastPlace: number[] = [];
  let blocks: number[] = [];
  return (tail, x, u, trials) => {
    const place = [...u, trials];
    if (place.some((value, i) => value !== lastPlace[i])) [lastPlace, blocks] = [place, []];
    const mass = massOf(u, trials);
    function logSum(from: number, to: number): number {
      let total = -Infinity;
      for (let block = Math.floor(from / BLOCK); block * BLOCK <= to; block++) {
        const [start, end] = [Math.max(from, block * BLOCK), Math.min(to, (block + 1) * BLOCK - 1)];
        const isWhole = end - start === BLOCK - 1;
        const part = isWhole ? (blocks[block] ??= logSumBetween(mass, start, end)) : logSumBetween(mass, start, end);
        total = logAddExp(total, part);
      }
      return Math.min(0, total);
    }
    const logSumOf = (isLower: boolean): number => (isLower ? logSum(0, x) : logSum(x + 1, trials));
    const isLong = (tail === "lower" ? x : trials - x) > Math.max(BLOCK, trials / 2);
    const complement = isLong ? log1mExp(logSumOf(tail !== "lower")) : NaN;
    return complement > LOG_AMPLE ? complement : logSumOf(tail === "lower");
  };
}
