// The quadratic approximation ℓ ≈ ℓ̂ − (ψ − ψ̂)²/(2·SE²), cut at the same k as the likelihood.
import { type Curve, curveOf } from "../curves/curve";
import { pointEstimate, standardErrorOf } from "../inference/estimates";
import type { Fitted } from "../inference/fitted";
import { observedInformation } from "../inference/information";
import { parameterOf } from "../inference/parameters";
import { smoothTarget } from "../inference/quantities";
import { grid } from "../math/grid";
import type { Interval } from "../results";
import { inverseOf } from "./information";

export interface Wald {
  /** How many standard errors the interval reaches: √(−2 log k). */
  z: number;
  interval: Interval;
  logRelative: Curve;
  score: Curve;
}

const POINTS = 161;
const reachAt = (k: number): number => Math.sqrt(-2 * Math.log(k));

/** Undefined where there is no standard error. The curves run well past `lowestK`. */
export function waldOf(fitted: Fitted, text: string, k: number, lowestK: number): Wald | undefined {
  const target = smoothTarget(fitted, text);
  const [estimate, error] = [pointEstimate(fitted, target), standardErrorOf(fitted, target)];
  if (!error) return undefined;
  const [z, reach] = [reachAt(k), 2 * reachAt(lowestK)];
  const steps = grid([-reach, reach], POINTS);
  return {
    z,
    interval: [estimate - z * error, estimate + z * error],
    logRelative: curveOf(steps.map((step) => [estimate + step * error, (-step * step) / 2])),
    score: curveOf(steps.map((step) => [estimate + step * error, -step / error])),
  };
}

/** The outline of (θ − θ̂)ᵀΣ⁻¹(θ − θ̂) ≤ −2 log k for two parameters of a regular fit, in order round the ellipse. */
export function waldEllipse(fitted: Fitted, across: string, up: string, k: number): Curve | undefined {
  const targets = [across, up].map((name) => parameterOf(fitted, name));
  if (fitted.status !== "regular") return undefined;
  const [i, j] = targets.map((target) => fitted.free.indexOf(target));
  const turn = Math.acos(inverseOf(observedInformation(fitted)).correlation[i][j]);
  const angles = grid([0, 2 * Math.PI], POINTS);
  const [x, y] = targets.map((target, side) => {
    const [centre, radius] = [pointEstimate(fitted, target), reachAt(k) * (standardErrorOf(fitted, target) ?? NaN)];
    return Float64Array.from(angles, (angle) => centre + radius * Math.cos(angle + side * turn));
  });
  return Number.isFinite(x[0] + y[0]) ? { x, y } : undefined;
}
