// A quantity that the held parameters fix is no estimate, so it is never led with, drawn or compared.
import { type Estimate, type Fitted, defaultQuantity, estimateOf, isStepped } from "../engine";
import { Refusal, unlessRefused } from "../refusal";
import { formatSignificant } from "./number";

/** An interval this narrow, relative to its ends, is one point but for rounding. */
const ROUNDING = 16 * Number.EPSILON;

/** The value at which the held parameters fix a quantity, if they do. `known` saves estimating it again. */
function heldValue(fitted: Fitted, text: string, known?: Estimate): number | undefined {
  // The data alone can narrow a quantile of counts to one value.
  if (Object.keys(fitted.fixed).length === 0 || unlessRefused(() => isStepped(fitted, text))) return undefined;
  const result = known ?? unlessRefused(() => estimateOf(fitted, text));
  if (!result || !Number.isFinite(result.estimate)) return undefined;
  const [low, high] = result.interval;
  return high - low <= ROUNDING * Math.abs(result.estimate) ? result.estimate : undefined;
}

export const isHeld = (fitted: Fitted, text: string): boolean => heldValue(fitted, text) !== undefined;

export function refuseIfHeld(fitted: Fitted, text: string, known?: Estimate): void {
  const value = heldValue(fitted, text, known);
  if (value !== undefined)
    throw new Refusal(`The held parameters fix ${text} at ${formatSignificant(value, 4)}, so it is not estimated.`);
}

/** What to compare unless the user says: the model's usual quantity, or a free parameter if that is held. */
export function usualQuantity(fitted: Fitted): string {
  const usual = defaultQuantity(fitted.model);
  return isHeld(fitted, usual) ? fitted.free[0].name : usual;
}
