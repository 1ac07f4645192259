import { checkConfidence, type Confidence, cutoffFor, DEFAULT_LEVEL } from "../inference/calibration";
import { estimateOf } from "../inference/estimates";
import type { Fitted, Target } from "../inference/fitted";
import { isStepped, targetOf } from "../inference/quantities";
import { findRoot } from "../math/roots";
import { type Model, supportOf } from "../models/kit/model";
import type { Cutoff, Estimate } from "../results";
import { type Contrast, contrastInterval, difference, ratio, reachOf } from "./contrast";
import { dropAtEquality } from "./equality";

export interface Comparison {
  model: string;
  quantity: string;
  a: Estimate;
  b: Estimate;
  /** B over A; null if that is 0/0 or ∞/∞. */
  ratio: Estimate | null;
  /** B less A; null if that is ∞ − ∞. */
  difference: Estimate | null;
  /** The likelihood-ratio test that the quantity is the same in both; null for the quantile of a count, which moves in steps. */
  test: { statistic: number; p: number } | null;
}

/** Each sample's own calibration, weighted by its share of the contrast's uncertainty, as in Welch's test. */
function calibration(
  samples: readonly [Fitted, Target][],
  estimates: readonly Estimate[],
): (confidence: Confidence) => Cutoff {
  const widths = estimates.map(({ interval: [low, high] }) => high - low);
  const share = 1 / (1 + (widths[1] / widths[0]) ** 2);
  const weights = Number.isNaN(share) ? [0.5, 0.5] : [share, 1 - share];
  const dropFor = (level: number): number =>
    samples.reduce(
      (sum, [fitted, target], i) => sum - weights[i] * Math.log(cutoffFor(fitted, { level }, target).k),
      0,
    );
  return ({ k, level = DEFAULT_LEVEL }) => {
    if (k === undefined) return { k: Math.exp(-dropFor(level)), level };
    const [min, max] = samples.map(([fitted, target]) => cutoffFor(fitted, { k }, target).level).sort((a, b) => a - b);
    const excess = (guess: number): number => dropFor(guess) + Math.log(k);
    const solved =
      min > 0 && max < 1 && min < max ? findRoot(excess, { start: min, slope: 1e-9, unit: max - min, min, max }) : NaN;
    return { k, level: Number.isNaN(solved) ? min : solved };
  };
}

/** The median of measurements, and the mean of counts. The mean of 0s and 1s goes by its parameter's name. */
export function defaultQuantity(model: Model): string {
  if (model.kind !== "counts") return "median";
  const isProportion = !model.constant && !model.specification && supportOf(model, NaN).max === 1;
  return isProportion ? model.parameters[0].name : "mean";
}

/** B against A, for any quantity. */
export function compareFits([first, second]: readonly Fitted[], text: string, confidence: Confidence = {}): Comparison {
  checkConfidence(confidence);
  const samples = [first, second].map((fitted): [Fitted, Target] => [fitted, targetOf(fitted, text)]);
  const [a, b] = [first, second].map((fitted) => estimateOf(fitted, text, confidence));
  const calibrate = calibration(
    samples,
    [first, second].map((fitted) => estimateOf(fitted, text)),
  );
  const cutoff = calibrate(confidence);
  const [reachA, reachB] = [first, second].map((fitted) => reachOf(fitted, text));

  function contrast(kind: Contrast, estimate: number, slopes: number[]): Estimate | null {
    if (Number.isNaN(estimate)) return null;
    const interval = contrastInterval(kind, reachA, reachB, -Math.log(cutoff.k));
    const error = Math.hypot(...[a, b].map(({ standardError }, i) => slopes[i] * (standardError ?? NaN)));
    return { estimate, standardError: Number.isFinite(error) ? error : null, interval, region: [interval], ...cutoff };
  }
  const drop = isStepped(first, text) ? Infinity : dropAtEquality(samples);
  const quotient = b.estimate / a.estimate;
  return {
    model: first.model.id,
    quantity: text,
    a,
    b,
    ratio: contrast(ratio, quotient, [quotient / a.estimate, 1 / a.estimate]),
    difference: contrast(difference, b.estimate - a.estimate, [1, 1]),
    test:
      drop < Infinity
        ? { statistic: 2 * drop, p: 1 - calibrate({ k: Math.max(Number.MIN_VALUE, Math.exp(-drop)) }).level }
        : null,
  };
}
