// Fits every model that can take the data, and picks the one to show first.
import { Refusal } from "../../refusal";
import type { Dataset } from "../data/dataset";
import { momentsOf } from "../data/points";
import { FAMILIAR, models } from "../models";
import type { Kind, Model } from "../models/kit/model";
import { fitModel } from "./fit";
import type { Fitted } from "./fitted";
import { collapseCause } from "./no-maximum";
import { fixableNames, type Fixed } from "./problem";

export interface Ranked {
  fitted: Fitted;
  /** Infinite when there are too few observations for it. */
  aicc: number;
  bic: number;
  /** By how much its score exceeds the best eligible one's. The score is BIC or AICc, whichever is the stricter. */
  behind: number;
  /** Its share of the evidence, in proportion to e^(−score/2). */
  weight: number;
  /** The data cannot tell it from the best: its score is within 2, or its log-likelihood is and it is no mere extension. */
  tied: boolean;
  /** Why it cannot be the default, if it cannot. */
  ineligible?: string;
}

export interface Ranking {
  kind: Kind;
  /** The default first, then by score. */
  fits: Ranked[];
  excluded: { model: Model; reason: string }[];
}

export interface RankingOptions {
  /** Only models that have all of these take part. */
  fix?: Fixed;
  /** Otherwise judged from the data. */
  kind?: Kind;
  /** Values with a unit are measurements. */
  hasUnit?: boolean;
}

/** The data cannot tell apart models whose scores are this close. */
export const TIE = 2;
const SMALL_COUNT = 30;
const FEW = 10;

/** Below this, AICc is infinite for every model that has a spread of its own. */
const AICC_FROM = 4;

/** Models with three or more parameters take part only with this many observations for each. */
const OBSERVATIONS_PER_PARAMETER = 4;

/** Intervals are not condensed, and a mixture evaluates each some ten thousand times. */
const MOST_MIXED_INTERVALS = 200;

/** Whole numbers are counts if they are small, or if they repeat and either reach down to zero or vary as counts do. */
export function kindOf(data: Dataset, hasUnit: boolean = false): Kind {
  // A tally from 0 with an open last class, such as 5+, is still counts.
  const isTally =
    data.parts.exact.min === 0 && data.max <= SMALL_COUNT && Number.isInteger(data.max) && data.parts.above.n > 0;
  if (hasUnit || !(data.isExact || isTally) || data.min < 0 || data.firstFractional >= 0) return "measurements";
  if (data.max <= SMALL_COUNT) return "counts";
  const { exact } = data.groups();
  const { mean, variance } = momentsOf(exact);
  const dispersion = variance / (mean + data.origin);
  const repeats = Math.min(data.max - data.min + 1, data.groups().coarse ? Infinity : exact.x.length) <= 0.8 * data.n;
  return repeats && (data.min <= 3 || (data.n >= SMALL_COUNT && dispersion > 0.5 && dispersion < 2))
    ? "counts"
    : "measurements";
}

function whyIneligible({ model, status, data, toModel, estimate }: Fitted): string | undefined {
  if (status === "nonregular" || model.irregularity?.(toModel(estimate)))
    return "Its fit is nonregular, so the criteria flatter it.";
  if (model.kind === "counts" && data.max <= 1 && !model.constant && model.id !== "bernoulli")
    return "Data of 0s and 1s are Bernoulli.";
  if (data.n < FEW && model.kind === "measurements" && !FAMILIAR.includes(model))
    return `Fewer than ${FEW} values are too few to prefer it to the familiar models.`;
  return model.onRequest;
}

function score(fits: readonly Fitted[]): Ranked[] {
  const rows = fits.map((fitted) => {
    const [p, n, deviance] = [fitted.free.length, fitted.data.n, -2 * fitted.logLikelihood];
    const aicc = n > p + 1 ? deviance + (2 * p * n) / (n - p - 1) : Infinity;
    return { fitted, aicc, bic: deviance + p * Math.log(n), ineligible: whyIneligible(fitted) };
  });
  const useAicc = fits[0].data.n >= AICC_FROM && rows.some(({ aicc, ineligible }) => aicc < Infinity && !ineligible);
  const scores = rows.map(({ aicc, bic }) => (useAicc ? Math.max(aicc, bic) : bic));
  const anyEligible = rows.some(({ ineligible }) => !ineligible);
  const competes = rows.map(({ ineligible }) => !ineligible || !anyEligible);
  const best = Math.min(...scores.filter((_, i) => competes[i]));
  const evidence = scores.map((value) => Math.exp((Math.min(...scores) - value) / 2));
  const total = evidence.reduce((sum, value) => sum + value, 0);
  const isClose = scores.map((value, i) => competes[i] && value - best <= TIE);
  const leader = fits[scores.findIndex((value, i) => competes[i] && value === best)];
  // BIC alone would often leave the true model unnamed where a simpler one mimics it, as the logistic does a t.
  const mimics = ({ model, free, logLikelihood }: Fitted): boolean =>
    logLikelihood >= leader.logLikelihood - TIE &&
    free.length <= leader.free.length + 1 &&
    !fits.some((other, i) => isClose[i] && model.contains?.includes(other.model.id));
  return rows.map((row, i) => ({
    ...row,
    behind: scores[i] - best,
    weight: evidence[i] / total,
    tied: isClose[i] || (competes[i] && mimics(row.fitted)),
  }));
}

export function rankModels(data: Dataset, { fix = {}, kind, hasUnit }: RankingOptions = {}): Ranking {
  const names = Object.keys(fix);
  const able = models.filter((model) => names.every((name) => fixableNames(model).includes(name)));
  if (able.length === 0) throw new Refusal(`No model has ${names.map((name) => `"${name}"`).join(" and ")}.`);
  const judged = kind ?? kindOf(data, hasUnit);
  // A probability is never ranked against a density.
  const chosenKind = able.some((model) => model.kind === judged) ? judged : able[0].kind;
  const isBinary = chosenKind === "counts" && data.max <= 1;
  if (data.isExact && data.n > 1 && data.min === data.max && !isBinary && names.length === 0) {
    const suggestion = chosenKind === "counts" ? "poisson" : data.min > 0 ? "exponential" : undefined;
    const advice = suggestion ? ` The ${suggestion} model needs no spread, and can be chosen by name.` : "";
    throw new Refusal(`${collapseCause(data)}, so they say nothing about the shape of a distribution.${advice}`, {
      suggestion,
    });
  }

  const fits: Fitted[] = [];
  const refusals: [Model, Refusal][] = [];
  for (const model of able.filter((candidate) => candidate.kind === chosenKind)) {
    const count = model.parameters.filter(({ name }) => !names.includes(name)).length;
    try {
      if (count > 2 && data.n < OBSERVATIONS_PER_PARAMETER * count)
        throw new Refusal(
          `With ${count} parameters, it is ranked only from ${OBSERVATIONS_PER_PARAMETER * count} values.`,
        );
      if (count > 3 && data.parts.between.w.length > MOST_MIXED_INTERVALS)
        throw new Refusal(
          `It is slow on more than ${MOST_MIXED_INTERVALS} distinct intervals, and is fitted only if chosen.`,
        );
      fits.push(fitModel(model, data, fix));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push([model, error]);
    }
  }
  if (fits.length === 0) throw (refusals.find(([, { detail }]) => detail.index === undefined) ?? refusals[0])[1];
  const ranked = score(fits);
  const first = ranked.find(({ tied, behind }) => tied && behind <= TIE) as Ranked;
  const others = ranked.filter((row) => row !== first).sort((a, b) => a.behind - b.behind || 0);
  return {
    kind: chosenKind,
    fits: [first, ...others],
    excluded: refusals.map(([model, { message }]) => ({ model, reason: message })),
  };
}
