import type { Fitted } from "../inference/fitted";
import { summarize, type SummaryOptions } from "../inference/summary";
import type { Fit } from "../results";
import { type Dependence, dependenceOf } from "./independence";
import { type Check, checkFit } from "./misfit";
import { withModelFree } from "./model-free";

export interface CheckedFit extends Fit {
  check: Check;
  /** Set if the values, in their order, do not look independent. */
  dependence?: Dependence;
}

/** The fit with all its checks, and the data's own quantile beside each of the model's. */
export function summarizeChecked(fitted: Fitted, options: SummaryOptions): CheckedFit {
  return {
    ...withModelFree(fitted, summarize(fitted, options)),
    check: checkFit(fitted),
    dependence: dependenceOf(fitted.data),
  };
}
