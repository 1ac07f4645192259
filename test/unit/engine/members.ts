import { draw, MEMBERS } from "../../../bench/members";
import { distributionOf, findModel, models } from "../../../src/engine";
import { seededRandom } from "../../../src/engine/math/random";

/** For the models whose shape changes with their parameters, values that between them cover the regimes. */
const REGIMES: Record<string, Record<string, number>[]> = {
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
  "log-logistic": [
    { shape: 6, scale: 30 },
    { shape: 1.5, scale: 0.2 },
  ],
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
  pareto: [
    { min: 3, shape: 6 },
    { min: 100, shape: 0.8 },
  ],
  "von-mises": [
    { mean: 1, concentration: 2 },
    { mean: -2, concentration: 40 },
  ],
};

export const truths = Object.fromEntries(models.map(({ id }) => [id, REGIMES[id] ?? [MEMBERS[id]]]));

export const memberOf = (id, parameters) => distributionOf(findModel(id), parameters);

/** Every model with each of its truths. */
export const everyMember = models.flatMap((model) =>
  truths[model.id].map((truth) => ({ model, truth, name: `${model.id} ${Object.values(truth)}` })),
);

export const drawFrom = (id, truth, count, seed) => draw(id, truth, count, seededRandom(seed));
