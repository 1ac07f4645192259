// Checks a peak that was found on a condensed sample against another version of that sample.
import type { Groups } from "../data/dataset";
import type { Objective, Summit } from "../optimize/objective";
import { curvatureAt } from "./curvature";

/** How far the check may move the estimate, in standard errors, and the log-likelihood ℓ: by height + share·|ℓ|. */
interface Allowance {
  shift: number;
  height: number;
  share: number;
}

/** A check errs tens of times more than the version in use, or tens of times less. */
const BY_COARSER: Allowance = { shift: 1e-3, height: 0.05, share: 1e-10 };
const BY_FINER: Allowance = { shift: 3e-5, height: 0, share: 1e-7 };

/** That of values is coarser, and that of intervals finer. */
export const hasFinerCheck = ({ check, between }: Groups): boolean => check?.between !== between;

/** What to add to the log-likelihood, or undefined if the estimate may be off by 1e-4 standard errors. */
export function correction(objective: Objective, check: Objective, isFiner: boolean, peak: Summit): number | undefined {
  const { shift, height, share } = isFiner ? BY_FINER : BY_COARSER;
  const { value, gradient } = check.evaluate(peak.u);
  const square = curvatureAt(objective, peak)?.inverseForm(gradient.map((slope, i) => slope - peak.gradient[i])) ?? 0;
  if (!(Math.abs(value - peak.value) < height + share * Math.abs(value) && square < shift ** 2)) return undefined;
  return isFiner ? value - peak.value : 0;
}

/** Negative weights could fake a slope. If they have, the check disagrees about the height that a search ended at. */
export function mayBeFaked({ between }: Groups, check: Objective, summits: readonly Summit[]): boolean {
  const agrees = ({ u, value }: Summit): boolean => Math.abs(check.evaluate(u).value - value) < BY_COARSER.height;
  return between.w.some((weight) => weight < 0) && !summits.every(agrees);
}

/** A peak that falls between the points of both versions shows only against the whole sample, and at any start. */
export function resolves(condensed: Objective, whole: Objective, start: readonly number[]): boolean {
  const [rough, exact] = [condensed, whole].map((objective) => objective.evaluate(start).value);
  return Math.abs(rough - exact) < 1e-3 + BY_COARSER.share * Math.abs(exact);
}

export function raised(objective: Objective, height: number): Objective {
  if (height === 0) return objective;
  return {
    ...objective,
    evaluate(u) {
      const local = objective.evaluate(u);
      return { ...local, value: local.value + height };
    },
  };
}
