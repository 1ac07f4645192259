// The coordinates are (log(α/β), φ = 1/(α + β)), so that the binomial is the point φ = 0.
import { randomBinomial } from "d3-random";
import { momentsOf, onePoint, type Points, sumOf, totalWeight } from "../data/points";
import { differentiated, type Jet } from "../math/jet";
import { clamp } from "../math/local";
import { expit, logit, softplus } from "../math/logs";
import { logChoose, logRising } from "../math/stirling";
import { asGiven } from "./kit/frames";
import { type Coordinates, FREE, FROM_ZERO, type LogLikelihood, type Model } from "./kit/model";
import { fromPower, parameter } from "./kit/parameters";
import { risingSum } from "./kit/rising";
import { logGammaSampler } from "./kit/samplers";
import { TRIALS } from "./kit/successes";
import { type Mass, summedTails } from "./kit/summed-tails";
import { NO_REDUCTION } from "./kit/textbook";

/** Σ w·Σ log(p + jφ) over j < x, from log p and φ. */
function sideTerm(counts: Points): (logP: Jet, phi: Jet) => Jet {
  const [counted, rising] = [sumOf(counts, (x) => x), risingSum(counts)];
  return (logP, phi) => logP.scale(counted).plus(rising(phi.times(logP.scale(-1).exp())));
}

/** Each value adds log C(m, x), a side's term for its successes and for its failures, and −Σ log(1 + jφ) over j < m. */
function likelihood(points: Points, trials: number): LogLikelihood {
  const [n, ways] = [totalWeight(points), sumOf(points, (x) => logChoose(trials, x))];
  const failures = { x: Array.from(points.x, (x) => trials - x).reverse(), w: Array.from(points.w).reverse() };
  const [ofSuccesses, ofFailures] = [points, failures].map(sideTerm);
  return differentiated((odds, phi) => {
    const sides = ofSuccesses(odds.logExpit(), phi).plus(ofFailures(odds.scale(-1).logExpit(), phi));
    return sides.minus(logRising(trials, phi).scale(n)).shift(ways);
  });
}

function massOf([odds, phi]: Coordinates, trials: number): Mass {
  const [p, q] = [expit(odds), expit(-odds)];
  return {
    logAt: (x) => likelihood(onePoint(x), trials)([odds, phi]).value,
    ratioAfter: (x) => ((trials - x) * (p + x * phi)) / ((x + 1) * (q + (trials - x - 1) * phi)),
  };
}

export const betaBinomial: Model = {
  id: "beta-binomial",
  label: "Beta-binomial",
  kind: "counts",
  use: "Successes out of a known number of trials, when the chance varies from batch to batch.",
  contains: ["binomial"],
  formula: String.raw`P(x) = \binom{m}{x} \frac{B(x+\alpha,\, m-x+\beta)}{B(\alpha, \beta)}`,
  sufficient: NO_REDUCTION,
  parameters: [
    parameter(
      "alpha",
      "\\alpha",
      { ...FROM_ZERO, pivot: 1, of: ([odds, phi]) => phi / expit(odds) },
      fromPower("none", -1),
    ),
    parameter(
      "beta",
      "\\beta",
      { ...FROM_ZERO, pivot: 1, of: ([odds, phi]) => phi / expit(-odds) },
      fromPower("none", -1),
    ),
  ],
  // Its tail probabilities are sums over the trials.
  constant: { ...TRIALS, must: "a whole number from 2 to a million", allows: (m) => TRIALS.allows(m - 1) && m <= 1e6 },
  support: (trials) => ({ min: 0, max: trials }),
  frame: asGiven,
  axes: [FREE, FROM_ZERO],
  units: ([, phi], trials) => [Math.min(1, 2 * Math.sqrt(phi + 1 / trials)), phi + 1 / trials],
  likelihood,
  logTail: summedTails(massOf),
  mean: ([odds], trials) => trials * expit(odds),
  logSd: ([odds, phi], trials) =>
    (Math.log((trials * (1 + trials * phi)) / (1 + phi)) - softplus(odds) - softplus(-odds)) / 2,
  starts(points, trials) {
    // Var = m·p(1 − p)·(1 + (m − 1)ρ), with ρ = φ/(1 + φ).
    const { mean, variance } = momentsOf(points);
    const p = clamp(mean / trials, 1e-12, 1 - 1e-12);
    const correlation = clamp((variance / (trials * p * (1 - p)) - 1) / (trials - 1), 0, 0.9);
    return [[logit(p), correlation / (1 - correlation)]];
  },
  sampler([odds, phi], random, trials) {
    const binomial = randomBinomial.source(random);
    if (phi === 0) return binomial(trials, expit(odds));
    const [first, second] = [odds, -odds].map((side) => logGammaSampler(expit(side) / phi, random));
    return () => binomial(trials, expit(first() - second()))();
  },
  atEdge: "the counts vary no more than binomial counts, which are the limit",
};
