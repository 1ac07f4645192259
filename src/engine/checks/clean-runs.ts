import { Refusal } from "../../refusal";
import { checkConfidence } from "../inference/calibration";

/** The runs without a failure that show a failure rate to be below the target: the least n with (1 − target)ⁿ ≤ 1 − level. */
export function cleanRunsNeeded(target: number, level: number): number {
  checkConfidence({ level });
  if (!(target > 0 && target < 1)) throw new Refusal(`The target rate must be between 0 and 1, not ${target}.`);
  return Math.ceil(Math.log1p(-level) / Math.log1p(-target) - 1e-9);
}
