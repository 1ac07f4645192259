import { unlessRefused } from "../../refusal";
import { pointEstimate } from "../inference/estimates";
import type { Fitted, Target } from "../inference/fitted";
import { ridgeAt } from "../inference/ridge";
import { workingValueOf } from "../inference/working-value";
import { narrowPeak } from "../math/line-search";

/** How far the log-likelihood falls when the target is held at a value. */
function dropAt(fitted: Fitted, target: Target, value: number): number {
  if (value === pointEstimate(fitted, target)) return 0;
  const t = unlessRefused(() => workingValueOf(fitted, target, value));
  return t === undefined ? Infinity : -ridgeAt(fitted, target, t).logRelative;
}

/** The least total fall in log-likelihood at which the two samples share a value of the quantity. */
export function dropAtEquality(samples: readonly [Fitted, Target][]): number {
  const [low, high] = samples.map(([fitted, target]) => pointEstimate(fitted, target)).sort((a, b) => (a < b ? -1 : 1));
  if (low === high) return 0;
  // The common value lies between the estimates. From a finite one, it is sought on a scale that can reach infinity.
  const between = (share: number): number =>
    high === Infinity
      ? low + (Math.abs(low) || 1) * (share / (1 - share))
      : share === 1
        ? high
        : low + share * (high - low);
  const height = (share: number): number =>
    -samples.reduce((sum, [fitted, target]) => sum + dropAt(fitted, target, between(share)), 0);
  const heights = [0.5, 0.1, 0.9, 0, 1].map((share) => [share, height(share)]);
  const [start] = heights.reduce((best, next) => (next[1] > best[1] ? next : best));
  return -height(narrowPeak(height, 0, start, 1, 1e-4, true));
}
