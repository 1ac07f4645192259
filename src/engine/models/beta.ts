// The coordinates are (log(α/β), log α). The density is a product of gamma terms in x and 1 − x over one in α + β.
import trigamma from "@stdlib/math-base-special-trigamma";
import { highest, lowest, type Points, totalWeight } from "../data/points";
import { differentiated, Jet } from "../math/jet";
import { expit, softplus } from "../math/logs";
import { betaLogTail } from "../math/tails";
import { linearMeasure } from "../optimize/measure";
import { gammaConstant, type GammaStatistics, gammaStatistics, gammaTerm } from "./gamma";
import { logOdds } from "./kit/frames";
import { type Coordinates, FREE, type Model, SHIFTING } from "./kit/model";
import { fromLog, parameter } from "./kit/parameters";
import { logGammaSampler } from "./kit/samplers";
import { matrix, sum, tex, totalOfLogs } from "./kit/textbook";

const logShare = (y: number): number => -softplus(-y);
const shapes = ([odds, logAlpha]: Coordinates): [number, number] => [Math.exp(logAlpha), Math.exp(logAlpha - odds)];

function statistics(points: Points): [GammaStatistics, GammaStatistics] {
  return [
    gammaStatistics(points, logShare, logShare(highest(points))),
    gammaStatistics(points, (y) => logShare(-y), logShare(-lowest(points))),
  ];
}

/** ψ′(a) − 1/a, times a². */
function trigammaExcess(a: number): number {
  return a > 1e4 ? 0.5 + 1 / (6 * a) : a * (a * trigamma(a) - 1);
}

export const beta: Model = {
  id: "beta",
  label: "Beta",
  kind: "measurements",
  use: "Proportions strictly between 0 and 1.",
  formula: tex`f(x) = \frac{x^{\alpha-1} (1-x)^{\beta-1}}{B(\alpha, \beta)}`,
  textbook: {
    information: matrix(
      tex`\psi'(\alpha) - \psi'(\alpha+\beta)`,
      tex`-\psi'(\alpha+\beta)`,
      tex`\psi'(\beta) - \psi'(\alpha+\beta)`,
    ),
  },
  sufficient: () => ({
    front: tex`B(\alpha, \beta)^{-n}`,
    statistics: [
      totalOfLogs(tex`e^{(\alpha-1) #}`, "alpha"),
      sum(tex`\log(1-x_i)`, (x) => Math.log1p(-x), tex`e^{(\beta-1) #}`, "beta"),
    ],
  }),
  parameters: [
    parameter("alpha", "\\alpha", 1, fromLog()),
    parameter("beta", "\\beta", linearMeasure([-1, 1]), fromLog()),
  ],
  support: { min: 0, max: 1, open: true },
  frame: logOdds,
  axes: [SHIFTING, FREE],
  units: (u) => [Math.min(1, Math.sqrt(Math.exp(-u[1]) + Math.exp(u[0] - u[1]))), 1],
  likelihood(points) {
    const n = totalWeight(points);
    const [ofShare, ofRest] = statistics(points);
    return differentiated((odds: Jet, logAlpha: Jet) => {
      const logMean = odds.logExpit();
      const share = gammaTerm(ofShare, logMean, logAlpha);
      const rest = gammaTerm(ofRest, odds.scale(-1).logExpit(), logAlpha.minus(odds));
      return share
        .plus(rest)
        .minus(gammaConstant(logAlpha.minus(logMean)))
        .scale(n);
    });
  },
  logTail: (tail, y, u) => betaLogTail(tail, ...shapes(u), y),
  mean: (u) => u[0],
  logSd: (u) => (logShare(u[0]) + logShare(-u[0]) - softplus(u[1] - logShare(u[0]))) / 2,
  information(u) {
    const [a, b] = shapes(u);
    const rest = expit(-u[0]);
    const [ofA, ofB, ofSum] = [a, b, a + b].map(trigammaExcess);
    const cross = rest * ofSum - ofB;
    return [a * rest + ofB - rest * rest * ofSum, cross, cross, ofA + ofB - ofSum];
  },
  starts(points) {
    // For large shapes, the weighted sum of the two gaps is 1/(2(α + β)).
    const [share, rest] = statistics(points);
    const gap = Math.exp(share.logMean) * share.gap + Math.exp(rest.logMean) * rest.gap;
    return [[share.logMean - rest.logMean, share.logMean - Math.log(2 * gap || 1)]];
  },
  sampler(u, random) {
    const [first, second] = shapes(u).map((shape) => logGammaSampler(shape, random));
    return () => first() - second();
  },
};
