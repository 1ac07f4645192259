import { Refusal } from "../../refusal";
import { expand } from "../optimize/measure";
import type { Cutoff, Estimate, Interval } from "../results";
import { type Confidence, cutoffFor } from "./calibration";
import { countQuantileRange } from "./count-quantile";
import { curvatureAt } from "./curvature";
import type { Fitted, Target } from "./fitted";
import { parseQuantity, targetOf } from "./quantities";
import { regionOf } from "./region";

/** By the delta method. Away from a regular fit, only a parameter that the irregularity leaves alone has one. */
export function standardErrorOf(fitted: Fitted, { measure, slope }: Target): number | null {
  const { objective, peaks, estimate, status, model } = fitted;
  const curvature = curvatureAt(objective, peaks[0]);
  if (!curvature || !estimate.every(Number.isFinite)) return null;
  if (
    status !== "regular" &&
    (!curvature.axes.includes(measure.axis ?? -1) || model.irregularity?.(fitted.toModel(estimate)))
  )
    return null;
  const { value, gradient } = expand(measure, estimate, objective.units(estimate), objective.axes);
  // Scaling first keeps a variance in very large or small units from overflowing.
  const size = Math.max(...gradient.map(Math.abs)) || 1;
  const error = Math.sqrt(curvature.inverseForm(gradient.map((entry) => entry / size))) * size * Math.abs(slope(value));
  return Number.isFinite(error) ? error : null;
}

export function pointEstimate({ estimate }: Fitted, { measure, toUser }: Target): number {
  return toUser(measure.of(estimate));
}

function assemble(estimate: number, standardError: number | null, pieces: Interval[], cutoff: Cutoff): Estimate {
  const region: Interval[] = pieces.length ? pieces : [[estimate, estimate]];
  const last = region[region.length - 1];
  // Rounding on the way back to the user's unit must not leave the estimate outside.
  region[0][0] = Math.min(region[0][0], estimate);
  last[1] = Math.max(last[1], estimate);
  return { estimate, standardError, interval: [region[0][0], last[1]], region, ...cutoff };
}

export function estimateTarget(fitted: Fitted, target: Target, cutoff: Cutoff): Estimate {
  const estimate = pointEstimate(fitted, target);
  if (Number.isNaN(estimate))
    throw new Refusal(`The fitted ${fitted.model.id} distribution has no ${target.name.trim()}.`);
  return assemble(estimate, standardErrorOf(fitted, target), regionOf(fitted, target, -Math.log(cutoff.k)), cutoff);
}

/** The estimate of a parameter, by its name, or of a quantity, by its text. */
export function estimateOf(fitted: Fitted, text: string, confidence: Confidence = {}): Estimate {
  const target = targetOf(fitted, text);
  const cutoff = cutoffFor(fitted, confidence, target);
  const request = fitted.family.isDiscrete ? parseQuantity(text) : undefined;
  if (request?.kind !== "quantile") return estimateTarget(fitted, target, cutoff);
  const drop = -Math.log(cutoff.k);
  const region =
    fitted.free.length > 1 ? [countQuantileRange(fitted, request.p, drop)] : regionOf(fitted, target, drop);
  return assemble(fitted.distribution.quantile(request.p), null, region, cutoff);
}
