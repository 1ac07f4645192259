import type { Estimate, Fit } from "../results";
import { type Confidence, cutoffFor } from "./calibration";
import { estimateOf, estimateTarget } from "./estimates";
import type { Fitted } from "./fitted";
import { expectedInformation, observedInformation } from "./information";

export interface SummaryOptions extends Confidence {
  /** Quantities to estimate besides the parameters. */
  of?: readonly string[];
}

/** The fit as plain data. */
export function summarize(fitted: Fitted, options: SummaryOptions = {}): Fit {
  const { model, family, data, free, fixed, status, explanation, logLikelihood } = fitted;
  const cutoff = cutoffFor(fitted, options);
  const parameters: Record<string, Estimate> = {};
  for (const target of free)
    parameters[target.name] = estimateTarget(
      fitted,
      target,
      status === "regular" ? cutoff : cutoffFor(fitted, options, target),
    );
  const fit: Fit = { model: model.id, status, n: data.n, logLikelihood, ...cutoff, parameters };
  if (explanation) fit.explanation = explanation;
  if (Object.keys(fixed).length) fit.fixed = fixed;
  if (options.of?.length)
    fit.quantities = Object.fromEntries(options.of.map((text) => [text, estimateOf(fitted, text, options)]));
  if (status === "regular") fit.observed = observedInformation(fitted);
  if (status === "regular" && data.isExact)
    fit.expected = expectedInformation(family, fitted.toModel(fitted.estimate), Object.keys(parameters), data.n);
  return fit;
}
