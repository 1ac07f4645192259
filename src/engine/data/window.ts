import type { Dataset } from "./dataset";
import { countBelow, merge, type Points, quantileOf, tally } from "./points";

/** The exact values between two quantiles as they are, and those on each flank as their mean. It spares a sort of them all. */
export function exactBetween(data: Dataset, lowShare: number, highShare: number): Points {
  const rough = data.groups("binned").exact;
  // A Gauss rule's cumulative weight is off by less than one node, so one more node each way is sure to be enough.
  const from = rough.x[countBelow(rough.x, quantileOf(rough, lowShare)) - 1] ?? -Infinity;
  const to = rough.x[countBelow(rough.x, quantileOf(rough, highShare)) + 1] ?? Infinity;
  const { values, weights } = data.parts.exact;
  const kept: number[] = [];
  const keptWeights: number[] = [];
  const flanks = new Float64Array(4);
  for (let i = 0; i < values.length; i++) {
    const x = values[i] - data.origin;
    const w = weights === undefined ? 1 : weights[i];
    const side = +(x > to);
    if (+(x < from) | side) {
      flanks[side] += w;
      flanks[2 + side] += w * x;
    } else {
      kept.push(x);
      if (weights) keptWeights.push(w);
    }
  }
  const sides = [0, 1].filter((side) => flanks[side] > 0);
  const means = { x: sides.map((side) => flanks[2 + side] / flanks[side]), w: sides.map((side) => flanks[side]) };
  return merge([tally(kept, weights && keptWeights), means]);
}
