// The one place where weights and censoring meet a model.
import { type Points, sumOf } from "../data/points";
import { differences } from "../math/differences";
import { addLocal, constantLocal } from "../math/local";
import { log1mExp, logAddExp, type Tail } from "../math/logs";
import type { Coordinates, LogLikelihood } from "../models/kit/model";
import type { Axis, Objective } from "../optimize/objective";
import type { Family } from "./family";
import type { Observations } from "./observations";

/** log P(lower < Y ≤ upper), as a difference within whichever tail is the smaller. */
function logProbabilityBetween(family: Family, lower: number, upper: number, u: Coordinates): number {
  const upToLower = family.logTail("lower", lower, u);
  const { period } = family.model;
  if (period && Math.ceil(lower / period - 0.5) !== Math.ceil(upper / period - 0.5))
    return logAddExp(family.logTail("upper", lower, u), family.logTail("lower", upper, u));
  const [whole, part] =
    upToLower < -Math.LN2
      ? [family.logTail("lower", upper, u), upToLower]
      : [family.logTail("upper", lower, u), family.logTail("upper", upper, u)];
  return whole === -Infinity ? whole : whole + log1mExp(part - whole);
}

/** ℓ = Σ w·log f(exact) + Σ w·log F(below) + Σ w·log S(above) + Σ w·log(F(upper) − F(lower)). */
export function likelihood(family: Family, observations: Observations, axes: readonly Axis[]): Objective {
  const { model, known } = family;
  const { exact, below, above, between, typical, constant } = observations;
  const terms: LogLikelihood[] = exact.x.length ? [model.likelihood(exact, known)] : [];
  const withoutDerivatives: ((u: Coordinates) => number)[] = [];
  const censored: [Tail, Points][] = [
    ["lower", below],
    ["upper", above],
  ];
  for (const [tail, points] of censored) {
    if (points.x.length === 0) continue;
    if (model.tailLikelihood) terms.push(model.tailLikelihood(tail, points));
    else withoutDerivatives.push((u) => sumOf(points, (y) => family.logTail(tail, y, u)));
  }
  if (between.w.length)
    withoutDerivatives.push((u) =>
      between.w.reduce(
        (sum, w, i) => sum + w * logProbabilityBetween(family, between.lower[i], between.upper[i], u),
        0,
      ),
    );
  if (withoutDerivatives.length) {
    const value = (u: Coordinates): number => withoutDerivatives.reduce((sum, term) => sum + term(u), 0);
    const smooth = axes.map((axis) => (axis.rough ? { min: 0, max: 0 } : axis));
    terms.push((u) => differences(value, u, family.units(u), smooth));
  }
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
