// Fits every model that can take the data, and picks the one to show first.
import { orRefusal, Refusal } from "../../refusal";
import type { Dataset } from "../data/dataset";
import { models } from "../models";
import { hasKinks, type Kind, type Model } from "../models/kit/model";
import { type Ranked, scoreFits, TIE } from "./criteria";
import { fitModel } from "./fit";
import type { Fitted } from "./fitted";
import { kindOf } from "./kind";
import { collapseCause } from "./no-maximum";
import { fixableNames, type Fixed } from "./problem";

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

/** Models with three or more parameters take part only with this many observations for each. */
const OBSERVATIONS_PER_PARAMETER = 4;

/** A model with kinks is never the default, and its search visits every interval thousands of times. */
const MOST_KINKED_INTERVALS = 100;

/** Equal values fit any model that needs no spread, and tell nothing about which. */
function refuseConstant(data: Dataset, kind: Kind): void {
  const isBinary = kind === "counts" && data.max <= 1;
  if (!data.isExact || data.n <= 1 || data.min !== data.max || isBinary) return;
  const suggestion = kind === "counts" ? "poisson" : data.min > 0 ? "exponential" : undefined;
  const advice = suggestion ? ` The ${suggestion} model needs no spread, and can be chosen by name.` : "";
  const message = `${collapseCause(data)}, so they say nothing about the shape of a distribution.${advice}`;
  throw new Refusal(message, { suggestion });
}

function fitCandidate(model: Model, data: Dataset, fix: Fixed): Fitted {
  const count = model.parameters.filter(({ name }) => !Object.hasOwn(fix, name)).length;
  const needed = OBSERVATIONS_PER_PARAMETER * count;
  if (count > 2 && data.n < needed)
    throw new Refusal(`With ${count} parameters, it is ranked only from ${needed} values.`);
  if (hasKinks(model) && data.parts.between.w.length > MOST_KINKED_INTERVALS)
    throw new Refusal(
      `It is slow on more than ${MOST_KINKED_INTERVALS} distinct intervals, and is fitted only if chosen.`,
    );
  return fitModel(model, data, fix);
}

export function rankModels(data: Dataset, { fix = {}, kind, hasUnit }: RankingOptions = {}): Ranking {
  const names = Object.keys(fix);
  const able = models.filter((model) => names.every((name) => fixableNames(model).includes(name)));
  if (able.length === 0) throw new Refusal(`No model has ${names.map((name) => `"${name}"`).join(" and ")}.`);
  const judged = kind ?? kindOf(data, hasUnit);
  // A probability is never ranked against a density.
  const chosenKind = able.some((model) => model.kind === judged) ? judged : able[0].kind;
  if (names.length === 0) refuseConstant(data, chosenKind);

  const fits: Fitted[] = [];
  const refusals: [Model, Refusal][] = [];
  for (const model of able.filter((candidate) => candidate.kind === chosenKind)) {
    const outcome = orRefusal(() => fitCandidate(model, data, fix));
    if (outcome instanceof Refusal) refusals.push([model, outcome]);
    else fits.push(outcome);
  }
  // A refusal that blames no single value is the likeliest to hold for every model.
  if (fits.length === 0) throw (refusals.find(([, { detail }]) => detail.index === undefined) ?? refusals[0])[1];
  const ranked = scoreFits(fits);
  const first = ranked.find(({ tied, behind }) => tied && behind <= TIE) as Ranked;
  const others = ranked.filter((row) => row !== first).sort((a, b) => a.behind - b.behind || 0);
  return {
    kind: chosenKind,
    fits: [first, ...others],
    excluded: refusals.map(([model, { message }]) => ({ model, reason: message })),
  };
}
