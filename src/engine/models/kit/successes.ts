// What the models of successes and failures share.
import { differentiated } from "../../math/jet";
import type { Constant, LogLikelihood } from "./model";

export const TRIALS: Constant = {
  name: "trials",
  must: "a whole number from 1 up",
  allows: (value) => Number.isSafeInteger(value) && value >= 1,
};

/** ℓ = s·log p + f·log(1 − p) + constant. */
export function successLikelihood(successes: number, failures: number, constant: number): LogLikelihood {
  return differentiated((p) => p.log().scale(successes).plus(p.scale(-1).log1p().scale(failures)).shift(constant));
}

/** The distance from p to the nearer end, or `fallback` at an end. */
export function probabilityUnit(p: number, fallback: number = 1): number {
  return Math.min(p, 1 - p) || fallback;
}
