import { distributionOf, findModel, models } from "../../../src/engine";
import { seededRandom } from "../../../src/engine/math/random";

/** Parameter values that between them cover each model's regimes. */
export const truths: Record<string, Record<string, number>[]> = {
  bernoulli: [{ p: 0.3 }, { p: 0.9 }],
  binomial: [
    { p: 0.3, trials: 20 },
    { p: 0.02, trials: 500 },
  ],
  poisson: [{ rate: 3.5 }, { rate: 0.4 }, { rate: 250 }],
  geometric: [{ p: 0.3 }, { p: 0.02 }],
  "negative-binomial": [
    { size: 2, mean: 6 },
    { size: 0.4, mean: 40 },
    { size: 30, mean: 3 },
  ],
  "zero-inflated-poisson": [
    { rate: 3, zero: 0.3 },
    { rate: 12, zero: 0.1 },
  ],
  "beta-binomial": [
    { alpha: 2, beta: 5, trials: 15 },
    { alpha: 0.6, beta: 0.8, trials: 100 },
  ],
  exponential: [{ rate: 0.002 }],
  normal: [{ mean: 20, sd: 3 }],
  lognormal: [
    { meanlog: 3, sdlog: 0.5 },
    { meanlog: -2, sdlog: 1.5 },
  ],
  gamma: [
    { shape: 3, rate: 0.5 },
    { shape: 0.4, rate: 20 },
    { shape: 400, rate: 2 },
  ],
  weibull: [
    { shape: 1.8, scale: 900 },
    { shape: 0.6, scale: 2 },
  ],
  beta: [
    { alpha: 2, beta: 5 },
    { alpha: 0.6, beta: 0.8 },
    { alpha: 300, beta: 40 },
  ],
  gumbel: [{ location: 50, scale: 8 }],
  logistic: [{ location: -5, scale: 2 }],
  "log-logistic": [
    { shape: 6, scale: 30 },
    { shape: 1.5, scale: 0.2 },
  ],
  rayleigh: [{ scale: 4 }],
  "half-normal": [{ scale: 4 }],
  "inverse-gaussian": [
    { mean: 2, shape: 6 },
    { mean: 50, shape: 20 },
  ],
  "student-t": [
    { location: 10, scale: 2, df: 6 },
    { location: 0, scale: 1, df: 1.5 },
  ],
  gev: [
    { location: 50, scale: 8, shape: 0.1 },
    { location: 3, scale: 1, shape: -0.25 },
    { location: 0, scale: 2, shape: 0.7 },
    { location: 5, scale: 2, shape: 0.01 },
  ],
  "generalized-pareto": [
    { scale: 2, shape: 0.1, threshold: 10 },
    { scale: 5, shape: -0.25, threshold: 0 },
    { scale: 1, shape: 1.2, threshold: 0 },
  ],
  laplace: [{ location: 4, scale: 1.5 }],
  cauchy: [{ location: 4, scale: 0.5 }],
  uniform: [{ min: 2, max: 9 }],
  pareto: [
    { min: 3, shape: 6 },
    { min: 100, shape: 0.8 },
  ],
  "von-mises": [
    { mean: 1, concentration: 2 },
    { mean: -2, concentration: 40 },
  ],
  "normal-mixture": [{ weight: 0.35, mean1: 0, sd1: 1, mean2: 6, sd2: 1.5 }],
  "lognormal-mixture": [{ weight: 0.7, meanlog1: 3, sdlog1: 0.3, meanlog2: 5, sdlog2: 0.4 }],
};

export const memberOf = (id, parameters) => distributionOf(findModel(id), parameters);

/** The model's constant, which a fit must be told. */
export const constantOf = (model, truth) =>
  model.constant ? { [model.constant.name]: truth[model.constant.name] } : {};

/** Every model with each of its truths. */
export const everyMember = models.flatMap((model) =>
  truths[model.id].map((truth) => ({ model, truth, name: `${model.id} ${Object.values(truth)}` })),
);

export const drawFrom = (id, truth, count, seed) => memberOf(id, truth).draw(count, seededRandom(seed));
