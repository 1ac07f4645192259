// The coordinates are (log λ, π).
import { randomPoisson } from "d3-random";
import { lowest, meanOf, slice, totalWeight } from "../data/points";
import { differentiated } from "../math/jet";
import { clamp } from "../math/local";
import { logAddExp } from "../math/logs";
import { asGiven } from "./kit/frames";
import { type Model, NON_NEGATIVE, PROBABILITY, SHIFTING } from "./kit/model";
import { fromLog, itself, parameter } from "./kit/parameters";
import { probabilityUnit } from "./kit/successes";
import { poissonLogTail, poissonTerm } from "./poisson";
import { sum, tex, total } from "./kit/textbook";

export const zeroInflatedPoisson: Model = {
  id: "zero-inflated-poisson",
  label: "Zero-inflated Poisson",
  kind: "counts",
  use: "Poisson counts mixed with units that can only give 0.",
  contains: ["poisson"],
  formula: tex`P(x) = \pi\,[x = 0] + (1-\pi) \frac{\lambda^x e^{-\lambda}}{x!}`,
  sufficient: ({ zero }) => ({
    front: tex`(1-\pi)^n e^{-n\lambda}`,
    statistics: [
      ...(zero === 0
        ? []
        : [sum("[x_i = 0]", (x) => Number(x === 0), tex`\left(1 + \frac{\pi e^\lambda}{1-\pi}\right)^{#}`)]),
      total(tex`\lambda^{#}`, "rate"),
    ],
    base: tex`\prod \frac{1}{x_i!}`,
  }),
  parameters: [parameter("rate", "\\lambda", 0, fromLog()), parameter("zero", "\\pi", 1, itself)],
  support: NON_NEGATIVE,
  frame: asGiven,
  axes: [SHIFTING, PROBABILITY],
  units: ([logRate, zero]) => [Math.min(1, Math.exp(-logRate / 2)), Math.max(probabilityUnit(zero), (1 - zero) / 10)],
  likelihood(points) {
    const zeros = lowest(points) === 0 ? points.w[0] : 0;
    const positive = zeros ? slice(points, 1) : points;
    const [others, ofOthers] = [totalWeight(positive), poissonTerm(positive)];
    return differentiated((logRate, zero) => {
      const [rate, rest] = [logRate.exp(), zero.scale(-1).shift(1)];
      const ofZero = zero.plus(rest.times(rate.scale(-1).exp())).log();
      return ofZero.scale(zeros).plus(rest.log().scale(others)).plus(ofOthers(rate));
    });
  },
  logTail(tail, x, [logRate, zero]) {
    const counted = Math.log1p(-zero) + poissonLogTail(tail, x, Math.exp(logRate));
    return tail === "upper" ? counted : Math.min(0, logAddExp(Math.log(zero), counted));
  },
  mean: ([logRate, zero]) => (1 - zero) * Math.exp(logRate),
  logSd: ([logRate, zero]) => (logRate + Math.log1p(-zero) + Math.log1p(zero * Math.exp(logRate))) / 2,
  starts(points) {
    // The positive counts have mean λ/(1 − e^(−λ)), which is near 1 + λ/2 for small λ and near λ for large.
    const mean = meanOf(points, (x) => x);
    const ofPositive = mean / meanOf(points, Math.sign) || 1;
    const rate = Math.max(ofPositive - 1 / ofPositive ** 1.5, mean) || 1;
    return [[Math.log(rate), clamp(1 - mean / rate, 0, 1 - 1e-9)]];
  },
  sampler([logRate, zero], random) {
    const draw = randomPoisson.source(random)(Math.exp(logRate));
    return () => (random() < zero ? 0 : draw());
  },
  atEdge: "there are no more zeros than a Poisson gives",
};
