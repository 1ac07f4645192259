import type { Ranked } from "../engine";
import { formatToPlace } from "./number";

export const RANKING_HEADER = ["model", "log-likelihood", "AICc", "BIC", "weight"];

export function rankingRow({ fitted, aicc, bic, weight }: Ranked): string[] {
  const figures = [fitted.logLikelihood, aicc, bic].map((value) => formatToPlace(value, -2));
  return [fitted.model.label, ...figures, weight < 0.005 ? "<0.01" : weight.toFixed(2)];
}

/** A model's place in a ranking, in the words of the model picker. */
export function standingOf({ tied, ineligible }: Pick<Ranked, "tied" | "ineligible">, isFirst: boolean): string {
  if (isFirst) return "best fit";
  if (ineligible) return "not eligible";
  return tied ? "fits as well" : "";
}
