// The coordinate is r = 1/σ².
import { byBothMeans } from "../data/sufficient";
import { asTail } from "../math/logs";
import { type Model, POSITIVE } from "./kit/model";
import { fromPower, parameter } from "./kit/parameters";
import { rateFamily } from "./kit/rate";
import { sum, tex } from "./kit/textbook";

export const rayleigh: Model = {
  ...rateFamily(1, (y) => (y * y) / 2, Math.log),
  id: "rayleigh",
  label: "Rayleigh",
  use: "The length of a two-dimensional error, such as wind speed or wave height.",
  formula: tex`f(x) = \frac{x}{\sigma^2} e^{-x^2/(2\sigma^2)}`,
  textbook: { estimate: tex`\hat\sigma^2 = \frac{1}{2n} \sum x_i^2`, information: tex`\frac{4}{\sigma^2}` },
  sufficient: () => ({
    front: tex`\sigma^{-2n}`,
    censoredFront: tex`\sigma^{-2d}`,
    statistics: [sum("x_i^2", (x) => x * x, tex`e^{-#/(2\sigma^2)}`)],
    base: tex`\prod x_i`,
  }),
  parameters: [parameter("scale", "\\sigma", 0, fromPower("data", -0.5))],
  support: POSITIVE,
  logTail: (tail, y, [r]) => asTail(tail, "upper", (-r * y * y) / 2),
  quantile: (p, [r]) => Math.sqrt((-2 * Math.log1p(-p)) / r),
  shortcut: byBothMeans(2),
  mean: ([r]) => Math.sqrt(Math.PI / (2 * r)),
  logSd: ([r]) => Math.log((2 - Math.PI / 2) / r) / 2,
  atEdge: "no event has happened yet",
};
