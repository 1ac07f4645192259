// From a value of a target, as the user gives it, back to the working value.
import { Refusal } from "../../refusal";
import { grid } from "../math/grid";
import { findRoot } from "../math/roots";
import type { Fitted, Target } from "./fitted";
import { windowOf } from "./window";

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
  throw new Refusal(`In this model, ${target.name} cannot be ${value}.`);
}
