// The coordinates are (1/μ, log λ). Including 1/μ = 0, the Lévy distribution, lets the mean's region be open.
import erfcx from "@stdlib/math-base-special-erfcx";
import { randomNormal } from "d3-random";
import { meanOf, type Points, totalWeight } from "../data/points";
import { differentiated } from "../math/jet";
import { asTail, LOG_TWO_PI } from "../math/logs";
import { gammaStatistics } from "./gamma";
import { logarithmic } from "./kit/frames";
import { FREE, FROM_ZERO, type Model, POSITIVE } from "./kit/model";
import { fromLog, fromPower, parameter } from "./kit/parameters";
import { matrix, sum, tex, total } from "./kit/textbook";

/** The mean m of x = eʸ, and the mean of (x/m − 1)²/x, which is 1/λ at the estimate. */
function statistics(points: Points): [number, number] {
  const { logMean } = gammaStatistics(points);
  return [Math.exp(logMean), meanOf(points, (y) => Math.expm1(y - logMean) ** 2 * Math.exp(-y))];
}

export const inverseGaussian: Model = {
  id: "inverse-gaussian",
  label: "Inverse Gaussian",
  kind: "measurements",
  use: "The time that a drifting random process takes to reach a level, such as repair times.",
  formula: tex`f(x) = \sqrt{\frac{\lambda}{2\pi x^3}} \exp\left(-\frac{\lambda (x-\mu)^2}{2\mu^2 x}\right)`,
  textbook: {
    estimate: tex`\hat\mu = \bar x, \quad 1/\hat\lambda = \overline{1/x} - 1/\bar x`,
    information: matrix(tex`\lambda/\mu^3`, "0", tex`1/(2\lambda^2)`),
  },
  sufficient: ({ mean }) => ({
    front: mean === undefined ? tex`\lambda^{n/2} e^{n\lambda/\mu}` : tex`\lambda^{n/2}`,
    statistics:
      mean === undefined
        ? [total(tex`e^{-\lambda #/(2\mu^2)}`), sum("1/x_i", (x) => 1 / x, tex`e^{-\lambda #/2}`, "shape")]
        : [sum(tex`(x_i-\mu)^2/x_i`, (x) => (x - mean) ** 2 / x, tex`e^{-\lambda #/(2\mu^2)}`)],
    base: tex`\prod (2\pi x_i^3)^{-1/2}`,
  }),
  parameters: [parameter("mean", "\\mu", 0, fromPower("data", -1)), parameter("shape", "\\lambda", 1, fromLog("data"))],
  support: POSITIVE,
  frame: logarithmic,
  axes: [FROM_ZERO, FREE],
  units: ([rate, logShape]) => [Math.min(rate, Math.sqrt(rate * Math.exp(-logShape))) || 0.01, 1],
  likelihood(points) {
    const [mean, scatter] = statistics(points);
    const [n, base] = [totalWeight(points), meanOf(points, (y) => y) + LOG_TWO_PI];
    return differentiated((rate, logShape) => {
      const miss = rate.shift(-1 / mean);
      const misfit = miss.times(miss).scale(mean).shift(scatter);
      return logShape
        .minus(logShape.exp().times(misfit))
        .shift(-base)
        .scale(n / 2);
    });
  },
  // F = Φ(a) + e^(2λ/μ)·Φ(−b), where a and b are √(λ/x)·(x/μ ∓ 1).
  logTail(tail, y, [rate, logShape]) {
    const root = Math.exp((logShape - y) / 2) / Math.SQRT2;
    const excess = Math.expm1(y + Math.log(rate));
    const [a, b] = [root * excess, root * (excess + 2)];
    const scaled = a < 0 ? erfcx(-a) + erfcx(b) : Math.max(0, erfcx(a) - erfcx(b));
    return asTail(tail, a < 0 ? "lower" : "upper", Math.min(0, Math.log(scaled / 2) - a * a));
  },
  mean: ([rate]) => -Math.log(rate),
  logSd: ([rate, logShape]) => -(3 * Math.log(rate) + logShape) / 2,
  information: ([rate, logShape]) => [Math.exp(logShape) / rate, 0, 0, 0.5],
  starts(points) {
    const [mean, scatter] = statistics(points);
    return [[1 / mean, -Math.log(scatter || 1)]];
  },
  // Michael, Schucany and Haas: λ(x − μ)²/(μ²x) is a squared normal, and one of its two roots is picked.
  sampler([rate, logShape], random) {
    const normal = randomNormal.source(random)();
    return () => {
      const half = (normal() ** 2 * Math.exp(-logShape)) / 2;
      const inverse = rate + half + Math.sqrt(half * (half + 2 * rate));
      return Math.log(random() * (inverse + rate) < inverse ? 1 / inverse : inverse / rate / rate);
    };
  },
  atEdge: "the upper tail is as heavy as the model allows",
};
