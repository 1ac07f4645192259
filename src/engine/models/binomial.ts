import { randomBinomial } from "d3-random";
import { meanOf, sumOf } from "../data/points";
import { logit } from "../math/logs";
import { binomialLogMass } from "../math/stirling";
import { betaLogTail } from "../math/tails";
import { asGiven } from "./kit/frames";
import { type Model, PROBABILITY } from "./kit/model";
import { itself, parameter } from "./kit/parameters";
import { probabilityUnit, successLikelihood, TRIALS } from "./kit/successes";
import { tex, total } from "./kit/textbook";

/** The mechanics of a binomial count. `trialsOf` gets the number of trials from the model's constant. */
export function binomialTrials(trialsOf: (known: number) => number): Omit<Model, "id" | "label" | "use" | "formula"> {
  return {
    kind: "counts",
    parameters: [parameter("p", "p", 0, itself)],
    support: (known) => ({ min: 0, max: trialsOf(known) }),
    frame: asGiven,
    axes: [PROBABILITY],
    units: ([p], known) => [probabilityUnit(p, 1 / trialsOf(known))],
    likelihood(points, known) {
      const trials = trialsOf(known);
      return successLikelihood(
        sumOf(points, (x) => x),
        sumOf(points, (x) => trials - x),
        (logP, logQ) => sumOf(points, (x) => binomialLogMass(trials, x, logP, logQ)),
      );
    },
    // P(X > x) = I_p(x + 1, trials − x).
    logTail: (tail, x, [p], known) => betaLogTail(tail, trialsOf(known) - x, x + 1, -logit(p)),
    mean: ([p], known) => trialsOf(known) * p,
    logSd: ([p], known) => Math.log(trialsOf(known) * p * (1 - p)) / 2,
    information: ([p], known) => [trialsOf(known) / (p * (1 - p))],
    starts: (points, known) => [[meanOf(points, (x) => x) / trialsOf(known)]],
    sampler: ([p], random, known) => randomBinomial.source(random)(trialsOf(known), p),
    outcomes: (n, total, known) => [total, n * trialsOf(known) - total],
    atEdge: "every trial had the same outcome",
  };
}

export const binomial: Model = {
  ...binomialTrials((trials) => trials),
  id: "binomial",
  label: "Binomial",
  use: "Successes out of a known number of independent trials.",
  formula: tex`P(x) = \binom{m}{x} p^x (1-p)^{m-x}`,
  textbook: { estimate: tex`\hat p = \bar x/m`, information: tex`\frac{m}{p(1-p)}` },
  sufficient: () => ({ front: "", statistics: [total("p^{#} (1-p)^{nm-#}")], base: tex`\prod \binom{m}{x_i}` }),
  constant: TRIALS,
};
