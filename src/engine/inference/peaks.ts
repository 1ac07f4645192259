// Of the places where searches ended, keeps those that are real maxima.
import type { Dataset } from "../data/dataset";
import type { Family } from "../likelihood/family";
import { moved } from "../math/local";
import { maximize } from "../optimize/maximize";
import { freeAxes, holdAxis, type Objective, type Summit } from "../optimize/objective";
import { curvatureAt, edgeAxes } from "./curvature";
import type { Problem } from "./fitted";
import { explainFailure } from "./no-maximum";

/** A standard error of this many units means that the likelihood has levelled off, not peaked. */
const UNSETTLED = 1e4;

/** Whether the fit gives the data probability 1, as when every trial failed or no unit has. */
export function isCertain(family: Family, data: Dataset, logLikelihood: number): boolean {
  return (family.isDiscrete || data.parts.exact.n === 0) && logLikelihood > -1e-9;
}

/** Evaluates the peak afresh, on the edge if it is within rounding of one. */
function settle(objective: Objective, summit: Summit): Summit {
  const { axes } = objective;
  for (const i of freeAxes(axes)) {
    const gap = summit.u[i] - axes[i].min;
    const spread = Math.min(objective.units(summit.u)[i], Math.abs(summit.hessian[i * axes.length + i]) ** -0.5);
    if (!(gap > 0 && gap < 1e-7 * spread) || axes[i].rough) continue;
    const onEdge = maximize(objective, holdAxis(axes, i, axes[i].min), moved(summit.u, i, axes[i].min));
    if (onEdge.converged && onEdge.value > summit.value - 1e-10) summit = onEdge;
  }
  const local = objective.evaluate(summit.u);
  return Number.isFinite(local.value) ? { ...local, u: summit.u, converged: true } : summit;
}

function isSettled(objective: Objective, peak: Summit, n: number): boolean {
  // Against a moving support the curvature is all but infinite one way, and says nothing about the others.
  if (edgeAxes(objective, peak.u).some((i) => objective.axes[i].staged !== undefined)) return true;
  const curvature = curvatureAt(objective, peak);
  const units = objective.units(peak.u);
  function isSettledAlong(axis: number): boolean {
    const variance = curvature?.inverseForm(peak.u.map((_, i) => Number(i === axis))) ?? NaN;
    if (variance * Math.min(1, n) < (UNSETTLED * units[axis]) ** 2) return true;
    // Next to an edge, a true peak can be far wider than its distance from it. It has no slope, and is no ridge.
    const bend = -peak.hessian[axis * units.length + axis];
    const isLevel = Math.abs(peak.gradient[axis]) < 1e-6 * units[axis] * bend;
    return objective.axes[axis].min > -Infinity && isLevel && variance * bend < UNSETTLED;
  }
  return curvature?.axes.every(isSettledAlong) ?? false;
}

export interface Peaks {
  peaks: Summit[];
  estimate: number[];
}

export function realPeaks(family: Family, data: Dataset, problem: Problem, summits: readonly Summit[]): Peaks {
  const { objective, toModel } = problem;
  const [best] = summits;
  const free = freeAxes(objective.axes);
  if (isCertain(family, data, best.value) && free.length > 0) {
    const [axis] = free;
    const direction = Math.sign(best.u[axis] - problem.starts[0][axis]);
    if (free.length === 1 && edgeAxes(objective, best.u).length) return { peaks: [best], estimate: best.u };
    if (free.length > 1 || !direction || objective.axes[axis].rough) throw explainFailure(family, data, problem, best);
    return { peaks: [{ ...best, value: 0 }], estimate: moved(best.u, axis, direction * Infinity) };
  }
  const peaks = summits
    .filter(({ converged, u }) => converged && !(free.length && family.model.isDegenerate?.(toModel(u), data.n)))
    .map((summit) => settle(objective, summit))
    .filter((peak) => isSettled(objective, peak, data.n));
  const highest = summits.reduce((a, b) => (b.value > a.value ? b : a));
  // An edge that is a peak whatever the data is no answer when the likelihood climbs away elsewhere.
  const onlyEdge = peaks.every(({ u }) => edgeAxes(objective, u).some((i) => objective.axes[i].staged !== undefined));
  if (peaks.length === 0 || (onlyEdge && highest.value > peaks[0].value + 1e-3))
    throw explainFailure(family, data, problem, highest);
  return { peaks, estimate: peaks[0].u };
}
