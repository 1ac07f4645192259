import digamma from "@stdlib/math-base-special-digamma";
import gammaln from "@stdlib/math-base-special-gammaln";
import { highest, lowest, type Points, quantileOf, spreadOf, totalWeight } from "../data/points";
import { clamp } from "../math/local";
import { expm1Over } from "../math/logs";
import { EULER, extremeCumulants, logExtremeTail } from "./gumbel";
import { logMeanOfExp, logSdOfExpOver } from "./kit/cumulants";
import { kernelLikelihood } from "./kit/kernel";
import { LOCATION, locationScale, SCALE, type Standard } from "./kit/location-scale";
import { FREE, type Model, SHIFTING } from "./kit/model";
import { reducedVariate, TAIL_SHAPE_AXIS, tailBehaviour, tailDrift, tailKernel, tailShape } from "./kit/tail-shape";

const quantile = (p: number, shape: number): number => expm1Over(shape, -Math.log(-Math.log(p)));

/** Prescott and Walden's formulas. Near ξ = 0 they cancel, and quadrature takes over. */
function information(xi: number): number[] | undefined {
  if (Math.abs(xi) < 0.02) return undefined;
  const g = Math.exp(gammaln(2 + xi));
  const p = (1 + xi) ** 2 * Math.exp(gammaln(1 + 2 * xi));
  const q = g * (digamma(1 + xi) + (1 + xi) / xi);
  const locationScale = (g - p) / xi;
  const locationShape = (p / xi - q) / xi;
  const scaleShape = (q - p / xi - (1 - g) / xi - 1 + EULER) / xi ** 2;
  const scale = (1 - 2 * g + p) / xi ** 2;
  const shape = (Math.PI ** 2 / 6 + (1 - EULER + 1 / xi) ** 2 - (2 * q) / xi + p / xi ** 2) / xi ** 2;
  return [p, locationScale, locationShape, locationScale, scale, scaleShape, locationShape, scaleShape, shape];
}

const kernel = tailKernel(true);

/** Three probabilities whose −log p are in the ratio 4, so that the gaps between their quantiles are in the ratio 4^ξ. */
const LEVELS = [2, 0.5, 0.125].map((a) => Math.exp(-a));

function start(points: Points): number[] {
  const n = totalWeight(points);
  const [low, middle, high] = LEVELS.map((p) => quantileOf(points, p));
  /** Matches those quantiles, then widens until the extremes are not far-fetched. */
  function withShape(shape: number): number[] {
    let scale = (high - low) / (quantile(LEVELS[2], shape) - quantile(LEVELS[0], shape)) || spreadOf(points);
    const location = middle - scale * quantile(LEVELS[1], shape);
    const isExtreme = (z: number): boolean =>
      shape * z < -0.98 || reducedVariate(z, shape) < -Math.log(3 + Math.log1p(n));
    while ([lowest(points), highest(points)].some((y) => isExtreme((y - location) / scale))) scale *= 1.15;
    return [location, Math.log(scale), shape];
  }
  const plain = withShape(
    (clamp(Math.log((high - middle) / (middle - low)) / Math.log(4) || 0, -0.5, 3) * n) / (n + 10),
  );
  if (highest(points) - lowest(points) < 10 * (high - low)) return plain;
  // An outlier has more say in the shape than the quantiles do.
  const likelihood = kernelLikelihood(kernel, points);
  return [plain, withShape(0.4), withShape(-0.4)].reduce((a, b) => (likelihood(b).value > likelihood(a).value ? b : a));
}

const standardGev: Standard = {
  kernel,
  drift: tailDrift,
  logTail: (tail, z, shape) => logExtremeTail(tail, "lower", -reducedVariate(z, shape)),
  quantile,
  information,
  start,
};

const ofGumbel = extremeCumulants(1);

// Z = (e^(ξG) − 1)/ξ, with G a standard Gumbel variate.
export const gev: Model = {
  ...locationScale(standardGev, {
    mean: (shape) => (shape === 0 ? EULER : Math.expm1(logMeanOfExp(ofGumbel, shape)) / shape),
    logSd: (shape) => logSdOfExpOver(ofGumbel, shape),
  }),
  ...tailBehaviour(2),
  id: "gev",
  label: "GEV",
  use: "Block maxima, such as yearly floods; a positive shape is a heavy tail.",
  contains: ["gumbel"],
  formula: String.raw`f(x) = \frac{1}{\sigma} t^{\xi+1} e^{-t}, \quad t = \left(1 + \xi\frac{x-\mu}{\sigma}\right)^{-1/\xi}`,
  parameters: [LOCATION, SCALE, tailShape(2)],
  axes: [SHIFTING, FREE, TAIL_SHAPE_AXIS],
};
