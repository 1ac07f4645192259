// The one place where weights and censoring meet a model.
import { type Bounds, logProbabilities } from "../data/bounds";
import { differences } from "../math/differences";
import { addLocal, constantLocal } from "../math/local";
import { dot } from "../math/matrix";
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
  return (u) => differences(value, u, family.units(u), smooth, usualSize);
}

/** ℓ = Σ w·log f(exact) + Σ w·log P(lower < Y ≤ upper). */
export function likelihood(family: Family, observations: Observations, axes: readonly Axis[]): Objective {
  const { model, known } = family;
  const { exact, censored, typical, constant } = observations;
  const terms: LogLikelihood[] = exact.x.length ? [model.likelihood(exact, known)] : [];
  if (censored.w.length) terms.push(model.censored?.(censored) ?? censoredByDifferences(family, censored, axes));
  let rivals: Objective["rivals"] | undefined;
  return {
    axes,
    evaluate(u) {
      const local = terms.length ? terms[0](u) : constantLocal(0, u.length);
      for (let i = 1; i < terms.length && local.value > -Infinity; i++) addLocal(local, terms[i](u));
      local.value += constant;
      return local;
    },
    units: (u) => family.units(u),
    rivals: (u) => (rivals ??= model.rivals?.(typical) ?? (() => []))(u),
  };
}
