// The distance from the model for intervals. Turnbull's estimate settles more slowly than 1/√n, so a distance from it
// grows with n even under the right model, and could not be judged by smaller simulated samples.
import { detailedGroups } from "../data/empirical";
import { countBelow, type Points } from "../data/points";
import type { Fitted } from "../inference/fitted";

const LEVEL_COUNT = 128;

/** Probabilities sin²θ at equal steps of θ, which crowd into the tails. */
const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, i) => Math.sin(((i + 0.5) * Math.PI) / (2 * LEVEL_COUNT)) ** 2);

/**
 * Spreads each observation evenly from F(lower) to F(upper), and gives the share G(p) that lies below each level p.
 * Under the model it has mean p. Exact values reach `half` each way.
 */
export function spreadShares({ data, distribution }: Fitted, half: number): [p: number, share: number][] {
  const { exact, below, above, between } = detailedGroups(data);
  const cdf = (point: number): number => distribution.cdf(point + data.origin);
  // At each level, the weight that lies partly below it, and the weight that has just come to lie wholly below.
  const [partly, wholly] = [new Float64Array(LEVEL_COUNT), new Float64Array(LEVEL_COUNT + 1)];
  function spread(from: number, to: number, weight: number): void {
    let level = countBelow(LEVELS, from);
    for (; level < LEVEL_COUNT && LEVELS[level] < to; level++)
      partly[level] += (weight * (LEVELS[level] - from)) / (to - from);
    wholly[level] += weight;
  }
  function spreadEach({ x, w }: Points, from: (x: number) => number, to: (x: number) => number): void {
    for (let i = 0; i < x.length; i++) spread(from(x[i]), to(x[i]), w[i]);
  }
  spreadEach(
    exact,
    (x) => cdf(x - half),
    (x) => cdf(x + half),
  );
  spreadEach(below, () => 0, cdf);
  spreadEach(above, cdf, () => 1);
  between.w.forEach((weight, i) => spread(cdf(between.lower[i]), cdf(between.upper[i]), weight));

  let passed = 0;
  return LEVELS.map((p, i) => [p, ((passed += wholly[i]) + partly[i]) / data.n]);
}

/** Anderson and Darling's n∫(G − p)²/(p(1 − p)) dp, where dp = 2√(p(1 − p)) dθ. */
export function spreadDiscrepancy(fitted: Fitted, half: number): number {
  const terms = spreadShares(fitted, half).map(([p, share]) => (share - p) ** 2 / Math.sqrt(p * (1 - p)));
  return (fitted.data.n * Math.PI * terms.reduce((a, b) => a + b)) / LEVEL_COUNT;
}
