import { byMoments } from "../data/sufficient";
import { asTail } from "../math/logs";
import { type Model, NON_NEGATIVE } from "./kit/model";
import { fromPower, parameter } from "./kit/parameters";
import { rateFamily } from "./kit/rate";
import { tex, total } from "./kit/textbook";

export const exponential: Model = {
  ...rateFamily(
    1,
    (y) => y,
    () => 0,
  ),
  id: "exponential",
  label: "Exponential",
  use: "Waiting times and lifetimes with a constant hazard.",
  formula: tex`f(x) = \lambda e^{-\lambda x}`,
  textbook: { estimate: tex`\hat\lambda = 1/\bar x`, information: tex`\frac{1}{\lambda^2}` },
  sufficient: () => ({
    front: tex`\lambda^n`,
    censoredFront: tex`\lambda^d`,
    statistics: [total(tex`e^{-\lambda #}`)],
  }),
  parameters: [parameter("rate", "\\lambda", 0, fromPower("inverse", 1))],
  support: NON_NEGATIVE,
  logTail: (tail, y, [rate]) => asTail(tail, "upper", -rate * y),
  quantile: (p, [rate]) => -Math.log1p(-p) / rate,
  mean: ([rate]) => 1 / rate,
  logSd: ([rate]) => -Math.log(rate),
  shortcut: byMoments,
  atEdge: "no event has happened yet",
};
