// Looks at the values in their order for signs that they are not independent, which would make every interval too narrow.
import { isSorted } from "../data/column";
import type { Dataset } from "../data/dataset";
import { quantileOf } from "../data/points";
import { clamp } from "../math/local";

type Direction = "higher" | "lower";

export type Dependence =
  /** The first `count` values differ from the rest. */
  | { kind: "warm-up"; count: number; direction: Direction }
  | { kind: "trend"; direction: Direction }
  /** The correlation is that between neighbours. */
  | { kind: "autocorrelation"; correlation: number };

const FEWEST = 15;

/** Each test alone gives a false alarm about once in 500 times. */
const Z = 3.1;
const Z_OF_BEST_SPLIT = 3.7;

/** In a huge sample, slight dependence is detectable but harmless. */
const LEAST_CORRELATION = 0.05;

/** The ith value's score. They are not stored, as that would double the memory that a large sample takes. */
type Score = (i: number) => number;

/** The values with their tails pulled in, so that outliers do not decide, and standardised. */
function scores(data: Dataset): Score {
  const { values, min, max } = data.parts.exact;
  const [low, high] = [0.05, 0.95].map((p) => quantileOf(data.groups().exact, p) + data.origin);
  const [from, to] = low < high ? [low, high] : [min, max];
  const shareAt = (i: number): number => (clamp(values[i], from, to) - from) / (to - from);
  let [sum, squares] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    const share = shareAt(i);
    sum += share;
    squares += share * share;
  }
  const mean = sum / values.length;
  const inverseSd = 1 / Math.sqrt(squares / values.length - mean * mean);
  return (i) => (shareAt(i) - mean) * inverseSd;
}

interface Patterns {
  /** Between neighbours. */
  correlation: number;
  trendZ: number;
  skewness: number;
}

function patternsIn(score: Score, n: number): Patterns {
  let [lagged, trend, cubes] = [0, 0, 0];
  for (let i = 0, previous = 0; i < n; i++) {
    const z = score(i);
    lagged += z * previous;
    trend += z * i;
    cubes += z * z * z;
    previous = z;
  }
  return { correlation: lagged / n, trendZ: trend * Math.sqrt(12 / (n * n * n)), skewness: cubes / n };
}

/** The start, of three values up to a quarter of them, whose mean differs most from the rest: z = Σ·√(n/(m(n − m))). */
function oddestStart(score: Score, n: number): { count: number; z: number } {
  let [count, z, sum] = [0, 0, 0];
  for (let m = 1; m - 1 < n / 4; m++) {
    sum += score(m - 1);
    if (m < 3 || !(sum * sum * n > z * z * m * (n - m))) continue;
    count = m;
    z = sum * Math.sqrt(n / (m * (n - m)));
  }
  return { count, z };
}

/** How much further than z a mean of this many values reaches on its long side, by Cornish and Fisher: γ(z² − 1)/(6√m). */
function skewAllowance(z: number, skewness: number, count: number): number {
  return (Math.max(0, skewness) * (z * z - 1)) / (6 * Math.sqrt(count));
}

const directionOf = (z: number): Direction => (z > 0 ? "higher" : "lower");

/** Undefined if the values look independent, or if their order means nothing: sorted values, or a frequency table. */
export function dependenceOf(data: Dataset): Dependence | undefined {
  const { values, weights } = data.parts.exact;
  const n = values.length;
  if (n < FEWEST || weights || isSorted(values)) return undefined;
  const score = scores(data);
  const { correlation, trendZ, skewness } = patternsIn(score, n);

  // The product of two neighbours has the square of their skewness.
  const lagZ = correlation * Math.sqrt(n) - skewAllowance(Z, Math.max(0, skewness) ** 2, n);
  const isAutocorrelated = lagZ > Z && correlation > LEAST_CORRELATION;
  // Autocorrelation alone makes stretches stray, by this factor. A shift is named only if it is more than that.
  const inflation = isAutocorrelated ? Math.sqrt((1 + correlation) / (1 - correlation)) : 1;
  const isCause = (z: number): boolean => (z * z) / n > correlation / 2 || Math.abs(z) > 2 * Z * inflation;

  const { count, z } = oddestStart(score, n);
  const startLimit = Z_OF_BEST_SPLIT + skewAllowance(Z_OF_BEST_SPLIT, Math.sign(z) * skewness, count);
  if (Math.abs(z) > Math.max(startLimit, Math.abs(trendZ)) && isCause(z))
    return { kind: "warm-up", count, direction: directionOf(z) };
  if (Math.abs(trendZ) > Z && isCause(trendZ)) return { kind: "trend", direction: directionOf(trendZ) };
  return isAutocorrelated ? { kind: "autocorrelation", correlation } : undefined;
}
