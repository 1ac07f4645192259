import { Refusal } from "../../refusal";
import { bernoulli } from "./bernoulli";
import { beta } from "./beta";
import { betaBinomial } from "./beta-binomial";
import { binomial } from "./binomial";
import { cauchy } from "./cauchy";
import { exponential } from "./exponential";
import { gamma } from "./gamma";
import { generalizedPareto } from "./generalized-pareto";
import { geometric } from "./geometric";
import { gev } from "./gev";
import { gumbel } from "./gumbel";
import { halfNormal } from "./half-normal";
import { inverseGaussian } from "./inverse-gaussian";
import { laplace } from "./laplace";
import { logLogistic } from "./log-logistic";
import { logistic } from "./logistic";
import { lognormal } from "./lognormal";
import { lognormalMixture } from "./lognormal-mixture";
import { negativeBinomial } from "./negative-binomial";
import { normal } from "./normal";
import { normalMixture } from "./normal-mixture";
import { pareto } from "./pareto";
import { poisson } from "./poisson";
import { rayleigh } from "./rayleigh";
import { studentT } from "./student-t";
import { uniform } from "./uniform";
import { vonMises } from "./von-mises";
import { weibull } from "./weibull";
import { zeroInflatedPoisson } from "./zero-inflated-poisson";
import type { Model } from "./kit/model";

/** The simplest and most familiar first, which is how ties in a ranking are broken. */
export const models: readonly Model[] = [
  bernoulli,
  binomial,
  poisson,
  geometric,
  negativeBinomial,
  zeroInflatedPoisson,
  betaBinomial,
  exponential,
  normal,
  lognormal,
  gamma,
  weibull,
  beta,
  gumbel,
  logistic,
  logLogistic,
  rayleigh,
  halfNormal,
  inverseGaussian,
  studentT,
  gev,
  generalizedPareto,
  laplace,
  cauchy,
  uniform,
  pareto,
  vonMises,
  normalMixture,
  lognormalMixture,
];

/** The models of measurements that a statistician tries first. */
export const FAMILIAR: readonly Model[] = [exponential, normal, lognormal, gamma, weibull];

export function findModel(id: string): Model {
  const wanted = String(id)
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  const model = models.find((candidate) => candidate.id === wanted);
  if (model) return model;
  throw new Refusal(`There is no model "${id}". The models are ${models.map((known) => known.id).join(", ")}.`);
}
