import { randomPoisson } from "d3-random";
import { meanOf, type Points, sumOf, totalWeight } from "../data/points";
import { differentiated, type Jet } from "../math/jet";
import type { Tail } from "../math/logs";
import { logGammaKernel } from "../math/stirling";
import { gammaLogTail } from "../math/tails";
import { asGiven } from "./kit/frames";
import { FROM_ZERO, type Model, NON_NEGATIVE } from "./kit/model";
import { itself, parameter } from "./kit/parameters";
import { tex, total } from "./kit/textbook";

/** log(λˣ e^(−λ)/x!). */
export function poissonLogMass(x: number, rate: number): number {
  return x === 0 ? -rate : logGammaKernel(x, Math.log(rate / x)) - Math.log(x);
}

/** The log-likelihood as its value at the mean m less a deviance, nm(λ/m − 1 − log(λ/m)), so that huge counts keep their digits. */
export function poissonTerm(points: Points): (rate: Jet) => Jet {
  const n = totalWeight(points);
  const mean = meanOf(points, (x) => x);
  if (!(mean > 0)) return (rate) => rate.scale(-n);
  const top = sumOf(points, (x) => poissonLogMass(x, mean));
  return (rate) =>
    rate
      .scale(1 / mean)
      .log()
      .expm1mx()
      .scale(-n * mean)
      .shift(top);
}

/** P(X ≤ x) = P(Gamma(x + 1) > λ). */
export function poissonLogTail(tail: Tail, x: number, rate: number): number {
  return gammaLogTail(tail === "lower" ? "upper" : "lower", x + 1, Math.log(rate / (x + 1)));
}

export const poisson: Model = {
  id: "poisson",
  label: "Poisson",
  kind: "counts",
  use: "Counts of independent events at a steady rate.",
  formula: tex`P(x) = \frac{\lambda^x e^{-\lambda}}{x!}`,
  textbook: { estimate: tex`\hat\lambda = \bar x`, information: tex`\frac{1}{\lambda}` },
  sufficient: () => ({
    front: tex`e^{-n\lambda}`,
    statistics: [total(tex`\lambda^{#}`)],
    base: tex`\prod \frac{1}{x_i!}`,
  }),
  parameters: [parameter("rate", "\\lambda", 0, itself)],
  support: NON_NEGATIVE,
  frame: asGiven,
  axes: [FROM_ZERO],
  units: ([rate]) => [Math.min(rate, Math.sqrt(rate)) || 1],
  likelihood: (points) => differentiated(poissonTerm(points)),
  logTail: (tail, x, [rate]) => poissonLogTail(tail, x, rate),
  mean: ([rate]) => rate,
  logSd: ([rate]) => Math.log(rate) / 2,
  information: ([rate]) => [1 / rate],
  starts: (points) => [[meanOf(points, (x) => x)]],
  sampler: ([rate], random) => randomPoisson.source(random)(rate),
  atEdge: "every count is 0",
};
