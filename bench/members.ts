// One member of each model, which benchmarks, tests and checks draw their data from.
import { distributionOf, findModel, models } from "../src/engine";
import type { Random } from "../src/engine/math/random";

export type Truth = Record<string, number>;

export const MEMBERS: Record<string, Truth> = {
  bernoulli: { p: 0.2 },
  binomial: { p: 0.35, trials: 25 },
  poisson: { rate: 6 },
  geometric: { p: 0.15 },
  "negative-binomial": { size: 1.5, mean: 9 },
  "zero-inflated-poisson": { rate: 4, zero: 0.25 },
  "beta-binomial": { alpha: 3, beta: 4, trials: 30 },
  exponential: { rate: 0.01 },
  normal: { mean: 170, sd: 8 },
  lognormal: { meanlog: 4, sdlog: 0.7 },
  gamma: { shape: 2.5, rate: 0.1 },
  weibull: { shape: 1.6, scale: 1200 },
  beta: { alpha: 2.5, beta: 6 },
  gumbel: { location: 30, scale: 6 },
  logistic: { location: 12, scale: 3 },
  "log-logistic": { shape: 3.5, scale: 40 },
  rayleigh: { scale: 7 },
  "half-normal": { scale: 2 },
  "inverse-gaussian": { mean: 5, shape: 12 },
  "student-t": { location: 20, scale: 2, df: 3 },
  gev: { location: 100, scale: 20, shape: 0.15 },
  "generalized-pareto": { scale: 4, shape: 0.2, threshold: 0 },
  laplace: { location: 1, scale: 2 },
  cauchy: { location: -3, scale: 1.5 },
  uniform: { min: 10, max: 25 },
  pareto: { min: 2, shape: 2.5 },
  "von-mises": { mean: 0.8, concentration: 3 },
  "normal-mixture": { weight: 0.4, mean1: 50, sd1: 5, mean2: 80, sd2: 7 },
  "lognormal-mixture": { weight: 0.7, meanlog1: 3, sdlog1: 0.4, meanlog2: 5.5, sdlog2: 0.5 },
};

const missing = models.find(({ id }) => !MEMBERS[id]);
if (missing) throw new Error(`Add a member of the ${missing.id} model to bench/members.ts.`);

export function draw(model: string, truth: Truth, count: number, random: Random): Float64Array {
  return distributionOf(findModel(model), truth).draw(count, random);
}

/** What a fit must be told. */
export function constantOf(model: string, truth: Truth): Truth {
  const { constant } = findModel(model);
  return constant ? { [constant.name]: truth[constant.name] } : {};
}
