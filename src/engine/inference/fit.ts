import { orRefusal, Refusal } from "../../refusal";
import type { Dataset, Groups } from "../data/dataset";
import { NO_POINTS } from "../data/points";
import { distributionAt } from "../likelihood/distribution";
import { Family } from "../likelihood/family";
import { observe } from "../likelihood/observations";
import { checkSupport } from "../likelihood/support";
import { hasKinks, type Model, supportOf } from "../models/kit/model";
import { findSummits } from "../optimize/maximize";
import type { Objective, Summit } from "../optimize/objective";
import { correction, mayBeFaked, raised, resolves } from "./agreement";
import type { Fitted, Problem } from "./fitted";
import { coordinatesOf } from "./member";
import { collapseCause, noMaximum, unidentified } from "./no-maximum";
import { realPeaks } from "./peaks";
import { completeFixed, type Fixed, pose } from "./problem";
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

/** Condensing needs a likelihood without steps or kinks in the data, such as an interval has where it leaves the support. */
function isSmoothInData({ model, known }: Family, data: Dataset): boolean {
  if (model.kind === "counts") return data.isExact;
  const { min, max } = supportOf(model, known);
  return data.parts.between.w.length === 0 || (!hasKinks(model) && data.min >= min && data.max <= max);
}

/** Ways to represent the sample, quickest first. */
function* representations(family: Family, data: Dataset, holding: boolean): Generator<Groups> {
  const { model } = family;
  const exact = data.isExact && !holding ? model.shortcut?.(data) : undefined;
  if (exact) yield { exact, below: NO_POINTS, above: NO_POINTS, between: data.parts.between };
  if (!isSmoothInData(family, data)) yield data.groups("full");
  // Where the density has kinks, the tails still have a continuous slope, which narrow bins follow closely.
  else if (model.parameters.some(({ irregular }) => irregular === "puts kinks in the likelihood"))
    yield { ...data.groups("binned", "full"), check: undefined };
  else for (const detail of ["condensed", "fine", "binned", "full"] as const) yield data.groups(detail);
}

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
  let starts: number[][] | undefined;
  let attempts = 0;
  let whole: Objective | undefined;
  for (const groups of representations(family, data, holding)) {
    const observations = observe(family, data, groups);
    if (observations.typical.x.length === 0)
      throw noMaximum(model, data, "Every value that the model can take agrees with the bounds", unidentified(names));
    const guesses = near ? [coordinatesOf(family, { ...near, ...fixed })] : model.starts(observations.typical, known);
    const problem = pose(family, observations, fixed, guesses);
    if (groups.check && model.mayHidePeak?.(holding)) {
      whole ??= pose(family, observe(family, data, data.groups("full")), fixed, guesses).objective;
      if (!resolves(problem.objective, whole, problem.starts[0])) continue;
    }
    const summits = findSummits(problem.objective, starts ?? problem.starts);
    if (groups.check && ++attempts <= SPIKE_ATTEMPTS && hasSpike(summits, problem, model, data)) continue;
    const found = orRefusal(() => realPeaks(family, data, problem, summits));
    const check = groups.check && pose(family, observe(family, data, groups.check), fixed, guesses);
    if (found instanceof Refusal && check && attempts === 1 && mayBeFaked(groups, check.objective, summits)) continue;
    if (found instanceof Refusal) throw found;
    const { peaks, estimate } = found;
    const height = check ? correction(groups, problem.objective, check.objective, peaks[0]) : 0;
    if (height === undefined) {
      starts = peaks.filter(({ value }) => value >= peaks[0].value - 50).map(({ u }) => u);
      continue;
    }
    model.verify?.(problem.toModel(peaks[0].u), family.frame);
    const distribution = distributionAt(family, problem.toModel(peaks[0].u));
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
  }
  throw new Error("The full sample is never approximate.");
}
