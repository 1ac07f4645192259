// The coordinate is r = 1/σ².
import { byMoments } from "../data/sufficient";
import { gammaLogTail, normalQuantile } from "../math/tails";
import { type Model, NON_NEGATIVE } from "./kit/model";
import { fromPower, parameter } from "./kit/parameters";
import { rateFamily } from "./kit/rate";
import { sum, tex } from "./kit/textbook";

export const halfNormal: Model = {
  ...rateFamily(
    0.5,
    (y) => (y * y) / 2,
    () => Math.log(2 / Math.PI) / 2,
  ),
  id: "half-normal",
  label: "Half-normal",
  use: "The size of a normal error, whatever its sign.",
  formula: tex`f(x) = \frac{1}{\sigma} \sqrt{\frac{2}{\pi}}\, e^{-x^2/(2\sigma^2)}`,
  textbook: { estimate: tex`\hat\sigma^2 = \frac{1}{n} \sum x_i^2`, information: tex`\frac{2}{\sigma^2}` },
  sufficient: () => ({
    front: tex`\sigma^{-n}`,
    statistics: [sum("x_i^2", (x) => x * x, tex`e^{-#/(2\sigma^2)}`)],
    base: tex`(2/\pi)^{n/2}`,
  }),
  parameters: [parameter("scale", "\\sigma", 0, fromPower("data", -0.5))],
  support: NON_NEGATIVE,
  // ry² is a gamma variate with shape ½ and mean 1.
  logTail: (tail, y, [r]) => gammaLogTail(tail, 0.5, Math.log(r * y * y)),
  quantile: (p, [r]) => -normalQuantile((1 - p) / 2) / Math.sqrt(r),
  shortcut: byMoments,
  mean: ([r]) => Math.sqrt(2 / (Math.PI * r)),
  logSd: ([r]) => Math.log((1 - 2 / Math.PI) / r) / 2,
  atEdge: "no event has happened yet",
};
