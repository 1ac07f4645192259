// Parameters and quantities as the teaching views need them.
import { Refusal } from "../../refusal";
import { grid } from "../curves/profile-curve";
import { windowOf } from "../curves/window";
import { pointEstimate } from "../inference/estimates";
import type { Fitted, Target } from "../inference/fitted";
import { parseQuantity, targetOf } from "../inference/quantities";
import { findRoot } from "../math/roots";
import type { Interval } from "../results";

/** A parameter or quantity that changes smoothly with the parameters. */
export function smoothTarget(fitted: Fitted, text: string): Target {
  if (fitted.family.isDiscrete && parseQuantity(text).kind === "quantile")
    throw new Refusal(`For counts, ${text} moves in whole steps, so this does not apply to it.`);
  return targetOf(fitted, text);
}

export function parameterOf({ free }: Fitted, name: string): Target {
  const target = free.find((parameter) => parameter.name === name);
  if (target) return target;
  throw new Refusal(`"${name}" is not a parameter that is being estimated.`);
}

/** The estimate of every free parameter, by name. */
export const estimatedValues = (fitted: Fitted): Record<string, number> =>
  Object.fromEntries(fitted.free.map((target) => [target.name, pointEstimate(fitted, target)]));

export const ascending = ([a, b]: readonly number[]): Interval => (a <= b ? [a, b] : [b, a]);

/** The values that a parameter can take, whatever the data. */
export function domainOf({ model, family }: Fitted, name: string): Interval {
  const { source, toUser } = model.parameters.find((parameter) => parameter.name === name)!;
  const { min, max } = typeof source === "number" ? model.axes[source] : source;
  return ascending([toUser(min, family.frame), toUser(max, family.frame)]);
}

/** A formula must be one to one down to this drop in log-likelihood. */
const MONOTONE_DROP = 5;

function inverseOf(fitted: Fitted, target: Target, value: number): number {
  const { measure, toUser, slope, name } = target;
  const [low, high] = windowOf(fitted, target, MONOTONE_DROP);
  const start = (low + high) / 2;
  if (grid([low, high], 30).some((t) => slope(t) * slope(start) < 0))
    throw new Refusal(`${name} takes the same value at different parameter values. Try the parameter itself.`);
  const { min, max } = measure;
  return findRoot((t) => toUser(t) - value, { start, slope: slope(start), unit: (high - low) / 64, min, max });
}

/** The working value t at which the target has this value. */
export function workingValueOf(fitted: Fitted, target: Target, value: number): number {
  const t = target.fromUser ? target.fromUser(value) : inverseOf(fitted, target, value);
  if (Number.isFinite(t) && t >= target.measure.min && t <= target.measure.max) return t;
  throw new Refusal(`In the ${fitted.model.label} model, ${target.name} cannot be ${value}.`);
}
