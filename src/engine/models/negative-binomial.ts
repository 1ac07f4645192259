// The coordinates are (log μ, φ = 1/size), so that the Poisson is the point φ = 0.
import gammaln from "@stdlib/math-base-special-gammaln";
import { randomPoisson } from "d3-random";
import { highest, momentsOf, type Points, sumOf, sumOfJets, totalWeight } from "../data/points";
import { differentiated, Jet } from "../math/jet";
import { stirlingErrorStep } from "../math/stirling";
import { betaLogTail } from "../math/tails";
import { asGiven } from "./kit/frames";
import { FROM_ZERO, type Model, NON_NEGATIVE, SHIFTING } from "./kit/model";
import { fromLog, fromPower, parameter } from "./kit/parameters";
import { risingSum } from "./kit/rising";
import { logGammaSampler } from "./kit/samplers";
import { poissonLogMass, poissonLogTail } from "./poisson";
import { tex, total } from "./kit/textbook";

/**
 * The log-probability of x, less that of a Poisson with mean x, as its value at μ = x less a deviance:
 * x·log(1 + e) − log(1 + δ)/φ, where e = (x − μ)/(μ(1 + xφ)) and δ = (x − μ)φ/(1 + μφ).
 */
function logMassExcess(x: number, mean: Jet, phi: Jet): Jet {
  if (x === 0) return mean.times(mean.times(phi).log1pOverSelf()).scale(-1);
  const miss = mean.scale(-1).shift(x);
  const inflation = phi.scale(x).shift(1);
  const spread = mean.times(phi).shift(1);
  const [e, shrunk] = [miss.over(mean.times(inflation)), miss.over(spread)];
  const delta = shrunk.times(phi);
  // Near −1, e and δ have lost their digits, but then the plain logs do not cancel.
  const logRatio = (): Jet => inflation.log().minus(spread.log());
  const first =
    e.value > -0.5
      ? e.log1p()
      : mean
          .scale(1 / x)
          .log()
          .plus(logRatio())
          .scale(-1);
  const second = delta.value > -0.5 ? shrunk.times(delta.log1pOverSelf()) : logRatio().over(phi);
  const deviance = first.scale(x).minus(second);
  return stirlingErrorStep(x, phi).minus(inflation.log().scale(0.5)).minus(deviance);
}

type Term = (logMean: Jet, phi: Jet) => Jet;

function devianceTerm(points: Points): Term {
  const base = sumOf(points, (x) => poissonLogMass(x, x));
  return (logMean, phi) => {
    const mean = logMean.exp();
    return sumOfJets(points, (x) => logMassExcess(x, mean, phi)).shift(base);
  };
}

/** Up to this count the plain form, which is many times quicker, loses under four digits. */
const PLAIN_UP_TO = 1000;

/** The sum of Σ log(1 + jφ) + x log μ − (x + 1/φ)·log(1 + μφ) − log x!. */
function plainTerm(points: Points): Term {
  const [n, counted, rising] = [totalWeight(points), sumOf(points, (x) => x), risingSum(points)];
  const base = -sumOf(points, (x) => gammaln(x + 1));
  return (logMean, phi) => {
    const mean = logMean.exp();
    const excess = mean.times(phi);
    const ofCounts = logMean.minus(excess.log1p()).scale(counted);
    return rising(phi).plus(ofCounts).minus(mean.times(excess.log1pOverSelf()).scale(n)).shift(base);
  };
}

export const negativeBinomial: Model = {
  id: "negative-binomial",
  label: "Negative binomial",
  kind: "counts",
  use: "Counts more variable than a Poisson; the smaller the size, the more they clump.",
  contains: ["poisson", "geometric"],
  formula: tex`P(x) = \frac{\Gamma(x+r)}{\Gamma(r)\,x!} \left(\frac{r}{r+\mu}\right)^r \left(\frac{\mu}{r+\mu}\right)^x`,
  sufficient: ({ size }) =>
    size === undefined
      ? undefined
      : {
          front: tex`\left(\frac{r}{r+\mu}\right)^{nr}`,
          statistics: [total(tex`\left(\frac{\mu}{r+\mu}\right)^{#}`)],
          base: tex`\prod \frac{\Gamma(x_i+r)}{\Gamma(r)\,x_i!}`,
        },
  parameters: [parameter("size", "r", 1, fromPower("none", -1)), parameter("mean", "\\mu", 0, fromLog())],
  support: NON_NEGATIVE,
  frame: asGiven,
  axes: [SHIFTING, FROM_ZERO],
  units: ([logMean, phi]) => [Math.min(1, Math.sqrt(phi + Math.exp(-logMean))), phi + Math.exp(-logMean)],
  likelihood(points) {
    const term = highest(points) <= PLAIN_UP_TO ? plainTerm(points) : devianceTerm(points);
    // Beyond this the derivatives overflow.
    return differentiated((logMean, phi) => (Math.abs(logMean.value) > 200 ? new Jet(NaN) : term(logMean, phi)));
  },
  // P(X ≤ x) = I_p(r, x + 1), at p = r/(r + μ).
  logTail: (tail, x, [logMean, phi]) =>
    phi < 1e-30
      ? poissonLogTail(tail, x, Math.exp(logMean))
      : betaLogTail(tail, 1 / phi, x + 1, -logMean - Math.log(phi)),
  mean: ([logMean]) => Math.exp(logMean),
  logSd: ([logMean, phi]) => (logMean + Math.log1p(phi * Math.exp(logMean))) / 2,
  starts(points) {
    const { mean, variance } = momentsOf(points);
    return mean > 0 ? [[Math.log(mean), Math.max(0, (variance - mean) / mean / mean)]] : [[0, 1]];
  },
  sampler([logMean, phi], random) {
    const poisson = randomPoisson.source(random);
    const logGamma = phi > 0 ? logGammaSampler(1 / phi, random) : undefined;
    return () => poisson(Math.exp(logMean + (logGamma ? logGamma() + Math.log(phi) : 0)))();
  },
  atEdge: "the counts vary no more than Poisson counts, which are the limit",
};
