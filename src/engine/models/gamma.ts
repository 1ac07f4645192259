// The coordinates are the logs of the mean and the shape, which are orthogonal at any shape.
import { highest, meanOf, type Points, totalWeight } from "../data/points";
import { byBothMeans } from "../data/sufficient";
import { differentiated, Jet } from "../math/jet";
import { expm1mx, LOG_TWO_PI } from "../math/logs";
import { logGammaKernel, stirlingErrorOfInverse } from "../math/stirling";
import { gammaLogTail } from "../math/tails";
import { linearMeasure } from "../optimize/measure";
import { censoredLikelihood } from "./kit/censored";
import type { Law } from "./kit/censored-rows";
import { logarithmic } from "./kit/frames";
import { inAxes } from "./kit/kernel";
import { FREE, type Model, POSITIVE, SHIFTING } from "./kit/model";
import { fromLog, parameter } from "./kit/parameters";
import { logGammaSampler } from "./kit/samplers";
import { matrix, tex, total, totalOfLogs } from "./kit/textbook";

export interface GammaStatistics {
  /** The log of the mean of eʸ. */
  logMean: number;
  /** That less the mean of y, worked out so that nothing cancels. */
  gap: number;
}

export function gammaStatistics(
  points: Points,
  logOf: (y: number) => number = (y) => y,
  top: number = highest(points),
): GammaStatistics {
  const excess = meanOf(points, (y) => Math.expm1(logOf(y) - top));
  const logMean =
    top + (excess > -0.5 ? Math.log1p(excess) : Math.log(meanOf(points, (y) => Math.exp(logOf(y) - top))));
  return { logMean, gap: meanOf(points, (y) => expm1mx(logOf(y) - logMean)) };
}

/** a log a − a − log Γ(a), from log a. */
export function gammaConstant(logShape: Jet): Jet {
  return logShape
    .shift(-LOG_TWO_PI)
    .scale(0.5)
    .minus(stirlingErrorOfInverse(logShape.scale(-1).exp()));
}

/** The mean of a(z − eᶻ + 1) + a log a − a − log Γ(a) over the data, with z = y − log mean. */
export function gammaTerm({ logMean, gap }: GammaStatistics, location: Jet, logShape: Jet): Jet {
  const misfit = location.scale(-1).shift(logMean).expm1mx().shift(gap);
  return gammaConstant(logShape).minus(logShape.exp().times(misfit));
}

/** Of z = y − log mean, with the shape as its log: g = a(z − eᶻ + 1) + a log a − a − log Γ(a). */
const law: Law = {
  kernel({ z, g, gz, gzz }, count, logShape) {
    const shape = Math.exp(logShape);
    const constant = logGammaKernel(shape, 0);
    for (let i = 0; i < count; i++) {
      const excess = expm1mx(z[i]);
      g[i] = constant - shape * excess;
      gz[i] = -shape * (excess + z[i]);
      gzz[i] = gz[i] - shape;
    }
  },
  logTail: (tail, z, logShape) => gammaLogTail(tail, Math.exp(logShape), z),
};
const LOCATION_AND_SHAPE = [0, 2];

export const gamma: Model = {
  id: "gamma",
  label: "Gamma",
  kind: "measurements",
  use: "Positive, right-skewed amounts, such as rainfall or the sum of several waits.",
  contains: ["exponential"],
  formula: tex`f(x) = \frac{\lambda^\alpha}{\Gamma(\alpha)} x^{\alpha-1} e^{-\lambda x}`,
  textbook: {
    estimate: tex`\log\hat\alpha - \psi(\hat\alpha) = \log\bar x - \overline{\log x}, \quad \hat\lambda = \hat\alpha/\bar x`,
    information: matrix(tex`\psi'(\alpha)`, tex`-1/\lambda`, tex`\alpha/\lambda^2`),
  },
  sufficient: () => ({
    front: tex`\frac{\lambda^{n\alpha}}{\Gamma(\alpha)^n}`,
    statistics: [totalOfLogs(tex`e^{(\alpha-1) #}`, "shape"), total(tex`e^{-\lambda #}`, "rate")],
  }),
  parameters: [
    parameter("shape", "\\alpha", 1, fromLog()),
    parameter("rate", "\\lambda", linearMeasure([-1, 1]), fromLog("inverse")),
  ],
  support: POSITIVE,
  frame: logarithmic,
  axes: [SHIFTING, FREE],
  units: (u) => [Math.min(1, Math.exp(-u[1] / 2)), 1],
  likelihood(points) {
    const [n, statistics] = [totalWeight(points), gammaStatistics(points)];
    return differentiated((location, logShape) => gammaTerm(statistics, location, logShape).scale(n));
  },
  censored: (bounds) => inAxes(LOCATION_AND_SHAPE, censoredLikelihood(law, bounds)),
  logTail: (tail, y, u) => law.logTail(tail, y - u[0], u[1]),
  shortcut: byBothMeans(1),
  mean: (u) => u[0],
  logSd: (u) => u[0] - u[1] / 2,
  information([, logShape]) {
    const constant = gammaConstant(new Jet(logShape, 1));
    return [Math.exp(logShape), 0, 0, constant.a - constant.aa];
  },
  starts(points) {
    // An approximate root of log a − ψ(a) = gap.
    const { logMean, gap } = gammaStatistics(points);
    return [[logMean, gap > 0 ? Math.log((3 - gap + Math.sqrt((gap - 3) ** 2 + 24 * gap)) / (12 * gap)) : 0]];
  },
  sampler([location, logShape], random) {
    const draw = logGammaSampler(Math.exp(logShape), random);
    return () => location + draw() - logShape;
  },
};
