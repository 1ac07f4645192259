// The one place where weights and censoring meet a model.
import { type Bounds, logProbabilities } from "../data/bounds";
import { differences } from "../math/differences";
import { addLocal, constantLocal } from "../math/local";
import { dot } from "../math/matrix";
import { withRidgeHessian } from "../math/ridge-hessian";
import type { Coordinates, LogLikelihood } from "../models/kit/model";
import type { Axis, Objective } from "../optimize/objective";
import type { Family } from "./family";
import type { Observations } from "./observations";

/** One observation's log-probability is smaller than this unless the model is far off. */
const USUAL_TERM = 100;

function censoredByDifferences(family: Family, bounds: Bounds, axes: readonly Axis[]): LogLikelihood {
  const { model, known } = family;
  const probabilities = logProbabilities(bounds, model.period);
  const value = (u: Coordinates): number =>
    dot(
      bounds.w,
      probabilities((tail, y) => model.logTail(tail, y, u, known)),
    );
  const smooth = axes.map((axis) => (axis.rough ? { min: 0, max: 0 } : axis));
  const usualSize = USUAL_TERM * bounds.w.reduce((sum, weight) => sum + weight);
  return (u) => {
    const units = family.units(u);
    const local = differences(value, u, units, smooth, usualSize);
    // Tails by quadrature carry the formula's rounding. Only a smooth formula, which has `short`, allows long steps.
    return model.short ? withRidgeHessian(local, value, u, units, smooth) : local;
  };
}

function negated(term: LogLikelihood): LogLikelihood {
  return (u) => {
    const { value, gradient, hessian } = term(u);
    return { value: -value, gradient: gradient.map((slope) => -slope), hessian: hessian.map((bend) => -bend) };
  };
}

/** ℓ = Σ w·log f(exact) + Σ w·log P(lower < Y ≤ upper). */
export function likelihood(family: Family, observations: Observations, axes: readonly Axis[]): Objective {
  const { model, known } = family;
  const { exact, negative, short, censored, typical, constant } = observations;
  const terms: LogLikelihood[] = exact.x.length ? [model.likelihood(exact, known)] : [];
  if (negative.x.length) terms.push(negated(model.likelihood(negative, known)));
  if (model.short && short.w.length) terms.push(model.short(short));
  if (censored.w.length) terms.push(model.censored?.(censored) ?? censoredByDifferences(family, censored, axes));
  const isSigned = negative.x.length > 0 || [short, censored].some(({ w }) => w.some((weight) => weight < 0));
  let rivals: Objective["rivals"] | undefined;
  return {
    axes,
    evaluate(u) {
      const local = terms.length ? terms[0](u) : constantLocal(0, u.length);
      for (let i = 1; i < terms.length && local.value > -Infinity; i++) addLocal(local, terms[i](u));
      // An impossible observation of negative weight gives NaN or ∞.
      local.value = isSigned && !(local.value < Infinity) ? -Infinity : local.value + constant;
      return local;
    },
    units: (u) => family.units(u),
    rivals: (u) => (rivals ??= model.rivals?.(typical) ?? (() => []))(u),
  };
}
