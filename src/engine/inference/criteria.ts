// Scores fits of several models to one sample against each other.
import { sum } from "d3-array";
import { FAMILIAR } from "../models";
import type { Fitted } from "./fitted";

export interface Ranked {
  fitted: Fitted;
  /** Infinite when there are too few observations for it. */
  aicc: number;
  bic: number;
  /** By how much its score exceeds the best eligible one's. The score is BIC or AICc, whichever is the stricter. */
  behind: number;
  /** Its share of the evidence among the eligible models, in proportion to e^(−score/2). */
  weight: number;
  /** The data cannot tell it from the best: it scores no worse than a model that is within 2, in score or as a mimic. */
  tied: boolean;
  /** Why it cannot be the default, if it cannot. */
  ineligible?: string;
}

/** The data cannot tell apart models whose scores are this close. */
export const TIE = 2;

/** With fewer values than this, only a familiar model can be the default. */
const FEW = 10;

/** Below this, AICc is infinite for every model that has a spread of its own. */
const AICC_FROM = 4;

function whyIneligible({ model, family, status, data, toModel, estimate }: Fitted): string | undefined {
  if (status === "nonregular" || model.irregularity?.(toModel(estimate)))
    return "Its fit is nonregular, so the criteria flatter it.";
  if (model.kind === "counts" && data.max <= 1 && !model.constant && family.max > 1)
    return "Data of 0s and 1s are Bernoulli.";
  if (data.n < FEW && model.kind === "measurements" && !FAMILIAR.includes(model))
    return `Fewer than ${FEW} values are too few to prefer it to the familiar models.`;
  return model.onRequest;
}

function criteriaOf({ free, data: { n }, logLikelihood }: Fitted): Pick<Ranked, "aicc" | "bic"> {
  const [p, deviance] = [free.length, -2 * logLikelihood];
  return { aicc: n > p + 1 ? deviance + (2 * p * n) / (n - p - 1) : Infinity, bic: deviance + p * Math.log(n) };
}

/** BIC alone would often leave the true model unnamed where a simpler one mimics it, as the logistic does a t. */
function isMimicked({ model, free, logLikelihood }: Fitted, leader: Fitted, close: readonly Fitted[]): boolean {
  const extendsOne = close.some((other) => model.contains?.includes(other.model.id));
  return logLikelihood >= leader.logLikelihood - TIE && free.length <= leader.free.length + 1 && !extendsOne;
}

/** The fits with their scores, in the order given. */
export function scoreFits(fits: readonly Fitted[]): Ranked[] {
  const rows = fits.map((fitted) => ({ fitted, ...criteriaOf(fitted), ineligible: whyIneligible(fitted) }));
  const eligible = rows.filter(({ ineligible }) => !ineligible);
  const useAicc = fits[0].data.n >= AICC_FROM && eligible.some(({ aicc }) => aicc < Infinity);
  const scoreOf = ({ aicc, bic }: Pick<Ranked, "aicc" | "bic">): number => (useAicc ? Math.max(aicc, bic) : bic);

  const rivals = eligible.length ? eligible : rows;
  const leader = rivals.reduce((best, row) => (scoreOf(row) < scoreOf(best) ? row : best));
  const close = rivals.filter((row) => scoreOf(row) - scoreOf(leader) <= TIE).map(({ fitted }) => fitted);
  const named = rivals.filter(({ fitted }) => close.includes(fitted) || isMimicked(fitted, leader.fitted, close));
  const worstNamed = Math.max(...named.map(scoreOf));
  const evidence = rows.map((row) => (rivals.includes(row) ? Math.exp((scoreOf(leader) - scoreOf(row)) / 2) : 0));
  const total = sum(evidence);
  return rows.map((row, i) => ({
    ...row,
    behind: scoreOf(row) - scoreOf(leader),
    weight: evidence[i] / total,
    tied: rivals.includes(row) && scoreOf(row) <= worstNamed,
  }));
}
