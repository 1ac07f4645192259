import { type Estimate, type Fit, type Fitted, estimateOf, summarize, withModelFree } from "../../engine";
import { orRefusal, Refusal } from "../../refusal";
import { refuseIfHeld } from "../../report/held";
import { labelsOf, tiedLabels } from "../../report/labels";
import type { FitLabels } from "../../report/text";
import { type Checks, knownChecks } from "../checks";
import { CutoffChoice } from "../choices";
import { type ViewContext, defineView } from "./define";

export interface Summary {
  /** Its quantities are the mean, where that adds something, and then those asked for. */
  fit: Fit;
  labels: FitLabels;
  /** The other models that fit as well, most familiar first, if the model was left to us. */
  tied: string[];
  /** Why each quantity that has no estimate has none. */
  refused: Map<string, string>;
  /** Present if they have ended already. Otherwise the `checks` view has them. */
  checks?: Checks;
}

/** A Poisson's mean is its rate, and would be listed twice. */
function repeats(mean: Estimate, parameter: Estimate): boolean {
  const tolerance = 1e-5 * (mean.interval[1] - mean.interval[0]);
  return mean.interval.every((end, side) => Math.abs(end - parameter.interval[side]) <= tolerance);
}

function estimated(fitted: Fitted, text: string, cutoff: CutoffChoice): Estimate {
  const estimate = estimateOf(fitted, text, cutoff);
  refuseIfHeld(fitted, text, estimate);
  return estimate;
}

function addedMean(fitted: Fitted, fit: Fit, cutoff: CutoffChoice): [string, Estimate][] {
  if ("mean" in fit.parameters) return [];
  const mean = orRefusal(() => estimated(fitted, "mean", cutoff));
  if (mean instanceof Refusal || !Number.isFinite(mean.estimate)) return [];
  return Object.values(fit.parameters).some((parameter) => repeats(mean, parameter)) ? [] : [["mean", mean]];
}

/** The first answer: estimates and regions at a level or k. One bad quantity leaves the rest standing. */
export function summaryOf({ subject, choices }: ViewContext, cutoff: CutoffChoice): Summary {
  const fitted = subject.fitted(choices);
  const fit = summarize(fitted, cutoff);
  const quantities = addedMean(fitted, fit, cutoff);
  const refused = new Map<string, string>();
  for (const text of choices.quantities ?? []) {
    const estimate = orRefusal(() => estimated(fitted, text, cutoff));
    if (estimate instanceof Refusal) refused.set(text, estimate.message);
    else quantities.push([text, estimate]);
  }
  fit.quantities = Object.fromEntries(quantities);

  return {
    fit: withModelFree(fitted, fit),
    checks: knownChecks(fitted),
    labels: labelsOf(fitted, fit, subject.reading.unit),
    tied: choices.model === undefined ? tiedLabels(subject.ranking(choices)) : [],
    refused,
  };
}

export const summary = defineView(CutoffChoice, summaryOf);
