// The coordinates are (log σ, ξ).
import { highest, quantileOf } from "../data/points";
import { clamp } from "../math/local";
import { asTail, expm1Over } from "../math/logs";
import { censoredLikelihood, shapeUnit } from "./kit/censored";
import type { Law } from "./kit/censored-rows";
import { scaled } from "./kit/frames";
import { inAxes, kernelLikelihood } from "./kit/kernel";
import { type Model, SHIFTING } from "./kit/model";
import { fromLog, parameter } from "./kit/parameters";
import { reducedVariate, TAIL_SHAPE_AXIS, tailBehaviour, tailDrift, tailKernel, tailShape } from "./kit/tail-shape";
import { tex, total } from "./kit/textbook";

const law: Law = {
  kernel: tailKernel(false),
  drift: tailDrift,
  logTail: (tail, z, shape) => asTail(tail, "upper", -reducedVariate(z, shape)),
};
const SCALE_AND_SHAPE = [1, 2];

export const generalizedPareto: Model = {
  ...tailBehaviour(1),
  id: "generalized-pareto",
  label: "Generalized Pareto",
  kind: "measurements",
  use: "Values over a high threshold; a positive shape is a heavy tail.",
  contains: ["exponential"],
  formula: tex`f(x) = \frac{1}{\sigma} \left(1 + \xi\frac{x-u}{\sigma}\right)^{-1/\xi-1}`,
  sufficient: ({ shape }) =>
    shape === 0 ? { front: tex`\sigma^{-n} e^{nu/\sigma}`, statistics: [total(tex`e^{-#/\sigma}`)] } : undefined,
  parameters: [parameter("scale", "\\sigma", 0, fromLog("data")), tailShape(1)],
  constant: { name: "threshold", default: 0, must: "a finite number", allows: Number.isFinite },
  support: (threshold) => ({ min: threshold, max: Infinity }),
  frame: scaled,
  axes: [SHIFTING, TAIL_SHAPE_AXIS],
  units: ([, shape]) => [1, shapeUnit(shape)],
  likelihood: (points) => inAxes(SCALE_AND_SHAPE, kernelLikelihood(law.kernel, points)),
  censored: (bounds) => inAxes(SCALE_AND_SHAPE, censoredLikelihood(law, bounds)),
  logTail: (tail, y, [logScale, shape]) => law.logTail(tail, y * Math.exp(-logScale), shape),
  quantile: (p, [logScale, shape]) => Math.exp(logScale) * expm1Over(shape, -Math.log1p(-p)),
  mean: ([logScale, shape]) => (shape < 1 ? Math.exp(logScale) / (1 - shape) : Infinity),
  logSd: ([logScale, shape]) => (shape < 0.5 ? logScale - Math.log1p(-shape) - Math.log1p(-2 * shape) / 2 : Infinity),
  information([, shape]) {
    const cross = 1 / ((1 + shape) * (1 + 2 * shape));
    return [1 / (1 + 2 * shape), cross, cross, 2 * cross];
  },
  starts(points) {
    // The upper quartile is 1 + 2^ξ times the median.
    const median = quantileOf(points, 0.5) || highest(points) || 1;
    const shape = clamp(Math.log2(quantileOf(points, 0.75) / median - 1) || 0, -0.4, 5);
    return [[Math.log(Math.max(median / expm1Over(shape, Math.LN2), -1.1 * shape * highest(points))), shape]];
  },
};
