// Where one value stands in the likelihood ordering, and the three classical tests of it.
import { type Confidence, cutoffFor } from "../inference/calibration";
import { pointEstimate, standardErrorOf } from "../inference/estimates";
import type { Fitted, Target } from "../inference/fitted";
import { unitInformation } from "../inference/information";
import { smoothTarget } from "../inference/quantities";
import { ridgeAt, type RidgePoint } from "../inference/ridge";
import { workingValueOf } from "../inference/working-value";
import { inBasis } from "../math/matrix";
import { normalLogTail } from "../math/tails";
import { expand } from "../optimize/measure";

/** A statistic that is χ² on one degree of freedom in large samples. Its p-value is a log, so as not to underflow. */
export interface Test {
  statistic: number;
  logP: number;
}

export interface Judgement {
  value: number;
  logRelative: number;
  inRegion: boolean;
  /** One less the level at which the value leaves the region: the likelihood-ratio p-value for this sample size. */
  p: number;
  /** Absent where large-sample theory fails. */
  ratio?: Test;
  score?: Test;
  wald?: Test;
}

function chiSquared(statistic: number): Test | undefined {
  if (!(statistic >= 0 && statistic < Infinity)) return undefined;
  return { statistic, logP: Math.min(0, Math.LN2 + normalLogTail("upper", Math.sqrt(statistic))) };
}

/** U²/I at the restricted estimate, with the expected information, or the observed one if values are censored. */
function scoreStatistic(fitted: Fitted, target: Target, { slope, curvature, u }: RidgePoint): number {
  const { data, family, objective, toModel, peaks } = fitted;
  if (!data.isExact) return (slope * slope) / -curvature;
  const gradients = toModel(u).map((_, i) => {
    const coordinate = { min: -Infinity, max: Infinity, of: (v: readonly number[]) => toModel(v)[i] };
    return expand(coordinate, u, objective.units(u), objective.axes).gradient;
  });
  const tangents = u.map((_, j) => gradients.map((gradient) => gradient[j]));
  const hessian = inBasis(unitInformation(family, toModel(u)), tangents).map((entry) => -data.n * entry);
  const restricted = { ...fitted, estimate: u, peaks: [{ ...peaks[0], u, hessian }] };
  return (slope * (standardErrorOf(restricted, { ...target, slope: () => 1 }) || NaN)) ** 2;
}

export function judgeValue(fitted: Fitted, text: string, value: number, confidence: Confidence = {}): Judgement {
  const target = smoothTarget(fitted, text);
  const point = ridgeAt(fitted, target, workingValueOf(fitted, target, value));
  const { logRelative } = point;
  const relative = Math.exp(logRelative);
  const judgement = {
    value,
    logRelative,
    inRegion: logRelative >= Math.log(cutoffFor(fitted, confidence, target).k),
    p: relative > 0 ? 1 - cutoffFor(fitted, { k: relative }, target).level : 0,
  };
  const error = standardErrorOf(fitted, target);
  if (!error) return judgement;
  return {
    ...judgement,
    ratio: chiSquared(0 - 2 * logRelative),
    score: logRelative > -Infinity ? chiSquared(scoreStatistic(fitted, target, point)) : undefined,
    wald: chiSquared(((pointEstimate(fitted, target) - value) / error) ** 2),
  };
}

/** A second value, and the log of how many times as likely the first is. NaN if both are impossible. */
export function weighAgainst(
  fitted: Fitted,
  text: string,
  first: Judgement,
  value: number,
): { value: number; logRatio: number } {
  return { value, logRatio: first.logRelative - judgeValue(fitted, text, value).logRelative };
}
