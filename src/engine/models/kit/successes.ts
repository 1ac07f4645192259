// What the models of successes and failures share.
import { differentiated } from "../../math/jet";
import type { Constant, LogLikelihood } from "./model";

export const TRIALS: Constant = {
  name: "trials",
  must: "a whole number from 1 up",
  allows: (value) => Number.isSafeInteger(value) && value >= 1,
};

/**
 * ℓ = s·log p + f·log q + constant, as its greatest value less a deviance, so that huge counts keep their digits.
 * `valueAt` gives ℓ from log p and log q.
 */
export function successLikelihood(
  successes: number,
  failures: number,
  valueAt: (logP: number, logQ: number) => number,
): LogLikelihood {
  if (failures === 0) return differentiated((p) => p.log().scale(successes));
  if (successes === 0) return differentiated((p) => p.scale(-1).log1p().scale(failures));
  const [logP, logQ] = [-Math.log1p(failures / successes), -Math.log1p(successes / failures)];
  const top = valueAt(logP, logQ);
  return differentiated((p) => {
    const ofSuccesses = p.log().shift(-logP).expm1mx().scale(-successes);
    return ofSuccesses.plus(p.scale(-1).log1p().shift(-logQ).expm1mx().scale(-failures)).shift(top);
  });
}

/** The distance from p to the nearer end, or `fallback` at an end. */
export function probabilityUnit(p: number, fallback: number = 1): number {
  return Math.min(p, 1 - p) || fallback;
}
