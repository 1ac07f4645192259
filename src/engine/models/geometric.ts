import { meanOf, sumOf, totalWeight } from "../data/points";
import { asTail } from "../math/logs";
import { asGiven } from "./kit/frames";
import { type Model, NON_NEGATIVE, PROBABILITY } from "./kit/model";
import { itself, parameter } from "./kit/parameters";
import { probabilityUnit, successLikelihood } from "./kit/successes";
import { tex, total } from "./kit/textbook";

export const geometric: Model = {
  id: "geometric",
  label: "Geometric",
  kind: "counts",
  use: "Failures before the first success, such as retries.",
  formula: tex`P(x) = p (1-p)^x`,
  textbook: { estimate: tex`\hat p = \frac{1}{1+\bar x}`, information: tex`\frac{1}{p^2(1-p)}` },
  sufficient: () => ({ front: "p^n", statistics: [total("(1-p)^{#}")] }),
  outcomes: (n, failures) => [n, failures],
  parameters: [parameter("p", "p", 0, itself)],
  support: NON_NEGATIVE,
  frame: asGiven,
  axes: [PROBABILITY],
  units: ([p]) => [probabilityUnit(p)],
  likelihood: (points) =>
    successLikelihood(
      totalWeight(points),
      sumOf(points, (x) => x),
      (logP, logQ) => sumOf(points, (x) => logP + x * logQ),
    ),
  logTail: (tail, x, [p]) => asTail(tail, "upper", (x + 1) * Math.log1p(-p)),
  mean: ([p]) => (1 - p) / p,
  logSd: ([p]) => Math.log1p(-p) / 2 - Math.log(p),
  information: ([p]) => [1 / (p * p * (1 - p))],
  starts: (points) => [[1 / (1 + meanOf(points, (x) => x))]],
  sampler:
    ([p], random) =>
    () =>
      Math.floor(Math.log(random()) / Math.log1p(-p)),
  atEdge: "every trial had the same outcome",
};
