// Parameters and quantities as the teaching views need them.
import { Refusal } from "../../refusal";
import type { Fitted, Target } from "../inference/fitted";
import { parseQuantity, targetOf } from "../inference/quantities";

/** A parameter or quantity that changes smoothly with the parameters. */
export function smoothTarget(fitted: Fitted, text: string): Target {
  if (fitted.family.isDiscrete && parseQuantity(text).kind === "quantile")
    throw new Refusal(`For counts, ${text} moves in whole steps, so this does not apply to it.`);
  return targetOf(fitted, text);
}
