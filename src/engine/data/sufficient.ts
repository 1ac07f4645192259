// Short cuts from a large sample of exact values to points that give one kind of likelihood exactly.
import { scannedMoments } from "./column";
import type { Dataset } from "./dataset";
import { type Points, quantileOf, sumOf, twoPoints } from "./points";
import { exactBetween } from "./window";

/** Two points with the sample's mean and variance, at no cost beyond the first pass. */
export function byMoments(data: Dataset): Points | undefined {
  const moments = scannedMoments(data.parts.exact, data.origin);
  return moments && twoPoints(moments);
}

/** The values are kept out to where the log-likelihood has fallen by this much: beyond any region that is drawn. */
const WINDOW_DROP = 60;

/** Fewer values than this are quicker to sort. */
const WINDOW_FROM = 3000;

/** The values near the median as they are, and each flank as its mean: enough for Σ|x − m| with m near the median. */
export function aroundMedian(data: Dataset): Points | undefined {
  if (data.parts.exact.values.length < WINDOW_FROM) return undefined;
  const rough = data.groups("binned").exact;
  const median = quantileOf(rough, 0.5);
  const distance = (from: number): number => sumOf(rough, (x) => Math.abs(x - from));
  const isFar = (p: number): boolean =>
    data.n * Math.log(distance(quantileOf(rough, p)) / distance(median)) > WINDOW_DROP;
  let reach = 6 / Math.sqrt(data.n);
  while (reach < 0.5 && !(isFar(0.5 - reach) && isFar(0.5 + reach))) reach *= 2;
  if (reach >= 0.5) return undefined;
  return exactBetween(data, 0.5 - reach, 0.5 + reach);
}
