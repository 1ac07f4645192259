import { orRefusal, Refusal } from "../../refusal";
import type { Dataset, Groups } from "../data/dataset";
import { distributionAt } from "../likelihood/distribution";
import { Family } from "../likelihood/family";
import { type BendTest, bendTestAt } from "../likelihood/widths";
import { observe } from "../likelihood/observations";
import { checkSupport } from "../likelihood/support";
import type { Model } from "../models/kit/model";
import { findSummits } from "../optimize/maximize";
import type { Objective, Summit } from "../optimize/objective";
import { correction, hasFinerCheck, mayBeFaked, raised, resolves } from "./agreement";
import type { Fitted, Problem } from "./fitted";
import { coordinatesOf } from "./member";
import { collapseCause, noMaximum, unidentified } from "./no-maximum";
import { realPeaks } from "./peaks";
import { completeFixed, type Fixed, pose } from "./problem";
import { representations } from "./representations";
import { standingOf } from "./status";

/** A search that collapses onto one point of a condensed sample may have found a narrow cluster that finer points resolve. */
function hasSpike(summits: readonly Summit[], { toModel }: Problem, model: Model, { n }: Dataset): boolean {
  const height = summits[0].converged ? summits[0].value : -Infinity;
  return summits.some(
    ({ converged, value, u }) => !converged && value > height + 1 && !model.isDegenerate?.(toModel(u), n),
  );
}

/** A spike that survives into the third representation is a real tie. */
const SPIKE_ATTEMPTS = 2;

/**
 * Maximises the likelihood, or refuses with the reason why that cannot be done.
 * With `near`, a value for every parameter, it searches only from there.
 */
export function fitModel(model: Model, given: Dataset, fix: Fixed = {}, near?: Fixed): Fitted {
  const data = model.kind === "counts" ? given.asCounts : given;
  const fixed = completeFixed(model, fix);
  const known = model.constant ? fixed[model.constant.name] : NaN;
  checkSupport(model, known, data);
  const names = model.parameters.map(({ name }) => name);
  const holding = names.some((name) => Object.hasOwn(fixed, name));
  const collapse = model.kind === "measurements" && names.length > 1 && !holding && collapseCause(data);
  if (collapse) throw noMaximum(model, data, collapse, unidentified(names));

  const family = new Family(model, known, data);
  const fitOn = searcher(family, data, fixed, holding, near);
  for (const groups of representations(family, data, holding)) {
    const fitted = fitOn(groups);
    if (fitted) return fitted;
  }
  throw new Error("The full sample is never approximate.");
}

/** Searches ever finer representations, each from what the last found. Gives undefined where a finer one is needed. */
function searcher(
  family: Family,
  data: Dataset,
  fixed: Fixed,
  holding: boolean,
  near?: Fixed,
): (groups: Groups) => Fitted | undefined {
  const { model, known } = family;
  const names = model.parameters.map(({ name }) => name);
  let starts: number[][] | undefined;
  let attempts = 0;
  let whole: Objective | undefined;
  let bends: BendTest | undefined;
  return function fitOn(groups: Groups): Fitted | undefined {
    const observations = observe(family, data, groups, bends);
    if (observations.typical.x.length === 0)
      throw noMaximum(model, data, "Every value that the model can take agrees with the bounds", unidentified(names));
    const guesses = near
      ? [coordinatesOf(family, { ...near, ...fixed })]
      : model.starts(observations.typical, known, holding);
    const problem = pose(family, observations, fixed, guesses);
    const mayHidePeak = (u: number[]): boolean => !!groups.check && !!model.mayHidePeak?.(problem.toModel(u), holding);
    const objectiveOf = (version: Groups): Objective =>
      pose(family, observe(family, data, version, bends), fixed, guesses).objective;
    const ofWhole = (): Objective => (whole ??= objectiveOf(data.groups("full")));
    if (mayHidePeak(problem.starts[0]) && !resolves(problem.objective, ofWhole(), problem.starts[0])) return undefined;
    const summits = findSummits(problem.objective, starts ?? problem.starts);
    if (groups.check && ++attempts <= SPIKE_ATTEMPTS && hasSpike(summits, problem, model, data)) return undefined;
    const found = orRefusal(() => realPeaks(family, data, problem, summits));
    const check = groups.check && objectiveOf(groups.check);
    if (found instanceof Refusal && check && attempts === 1 && mayBeFaked(groups, check, summits)) return undefined;
    if (found instanceof Refusal) throw found;
    const { peaks, estimate } = found;
    let height = check ? correction(problem.objective, check, hasFinerCheck(groups), peaks[0]) : 0;
    if (height !== undefined && mayHidePeak(peaks[0].u))
      height = correction(problem.objective, ofWhole(), true, peaks[0]);
    starts = peaks.filter(({ value }) => value >= peaks[0].value - 50).map(({ u }) => u);
    if (height === undefined) return undefined;
    const member = problem.toModel(peaks[0].u);
    const sharper = !bends && bendTestAt(family, member, observations.narrow, data.n);
    if (sharper) {
      [bends, whole] = [sharper, undefined];
      return fitOn(groups);
    }
    model.verify?.(member, family.frame);
    const distribution = distributionAt(family, member);
    return {
      ...problem,
      ...standingOf(model, problem, estimate),
      objective: raised(problem.objective, height),
      model,
      family,
      data,
      fixed,
      peaks: peaks.map((peak) => ({ ...peak, value: peak.value + height })),
      estimate,
      logLikelihood: peaks[0].value + height,
      distribution,
    };
  };
}
