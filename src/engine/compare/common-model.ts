import { orRefusal, Refusal } from "../../refusal";
import type { Dataset } from "../data/dataset";
import { type Ranked, TIE } from "../inference/criteria";
import { fitModel } from "../inference/fit";
import type { Fitted } from "../inference/fitted";
import { kindOf } from "../inference/kind";
import { type RankingOptions, rankModels } from "../inference/ranking";
import { models } from "../models";
import type { Model } from "../models/kit/model";

interface PairOptions extends RankingOptions {
  /** What a refusal calls the samples. */
  names?: readonly string[];
}

/** Does a job for A and for B, and says in a refusal which of them it concerns. */
function forBoth<T>(samples: readonly Dataset[], { names = ["A", "B"] }: PairOptions, job: (data: Dataset) => T): T[] {
  return samples.map((data, i) => {
    const outcome = orRefusal(() => job(data));
    if (!(outcome instanceof Refusal)) return outcome;
    throw new Refusal(`In ${names[i]}: ${outcome.message}`, { suggestion: outcome.detail.suggestion });
  });
}

/** Fits one model to each of two samples, with its own parameters. Without a model, takes the default for the two together. */
export function fitBoth(samples: readonly Dataset[], model: Model | undefined, options: PairOptions = {}): Fitted[] {
  if (model) return forBoth(samples, options, (data) => fitModel(model, data, options.fix));
  const areCounts = samples.every((data) => kindOf(data, options.hasUnit) === "counts");
  const kind = options.kind ?? (areCounts ? "counts" : "measurements");
  const rankings = forBoth(samples, options, (data) => rankModels(data, { ...options, kind }).fits);
  const pairs = models
    .map((candidate) => rankings.map((fits) => fits.find(({ fitted }) => fitted.model === candidate)))
    .filter((pair): pair is Ranked[] => pair.every(Boolean));
  // One sample of 0s and 1s does not make the pair Bernoulli.
  const isEligible = (pair: Ranked[]): boolean =>
    pair.filter(({ ineligible }) => ineligible).length < (kind === "counts" ? 2 : 1);
  const candidates = pairs.some(isEligible) ? pairs.filter(isEligible) : pairs;
  const total = ([a, b]: Ranked[]): number => a.behind + b.behind;
  const best = Math.min(...candidates.map(total));
  const chosen = candidates.find((pair) => total(pair) <= best + TIE);
  if (!chosen) throw new Refusal("No one model can take both samples.");
  return chosen.map(({ fitted }) => fitted);
}
