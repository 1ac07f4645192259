// The built-in models in scipy and in base R, whose parameters often differ from ours.

/** Expressions in x and our parameter names. Without tails, the script integrates or sums the density. */
export interface Counterpart {
  logDensity: string;
  /** P(X ≤ x) and P(X > x). */
  tails?: [cdf: string, survival: string];
  /** How its parameters differ from ours. */
  note?: string;
}

export type Language = "scipy" | "r";

const scipyWith =
  (density: string) =>
  (name: string, args: string, note?: string): Required<Pick<Counterpart, "tails">> & Counterpart => {
    const call = (method: string): string => `stats.${name}.${method}(x, ${args})`;
    return { logDensity: call(density), tails: [call("cdf"), call("sf")], note };
  };
const [continuous, discrete] = [scipyWith("logpdf"), scipyWith("logpmf")];

const base = (name: string, args: string, x: string = "x", logJacobian: string = ""): Counterpart => ({
  logDensity: `d${name}(${x}, ${args}, log = TRUE)${logJacobian}`,
  tails: [`p${name}(${x}, ${args})`, `p${name}(${x}, ${args}, lower.tail = FALSE)`],
});

/** For a distribution whose survival function is exp(−hazard). */
const fromHazard = (logDensity: string, hazard: string): Counterpart => ({
  logDensity,
  tails: [`-expm1(-(${hazard}))`, `exp(-(${hazard}))`],
});

/** For a distribution whose distribution function is exp(−t). */
const fromMaximum = (logDensity: string, t: string): Counterpart => ({
  logDensity,
  tails: [`exp(-(${t}))`, `-expm1(-(${t}))`],
});

function mixture(exp: string, weight: string, first: Counterpart, second: Counterpart): Counterpart {
  const mixed = (a?: string, b?: string): string => `${weight} * ${a} + (1 - ${weight}) * ${b}`;
  return {
    logDensity: `${exp}log(${mixed(`${exp}exp(${first.logDensity})`, `${exp}exp(${second.logDensity})`)})`,
    tails: [mixed(first.tails?.[0], second.tails?.[0]), mixed(first.tails?.[1], second.tails?.[1])],
  };
}

const PLACE = "loc=location, scale=scale";
const Z = "(x - location) / scale";
const lognorm = (part: string): Counterpart => continuous("lognorm", `sdlog${part}, scale=np.exp(meanlog${part})`);
const vonMisesUpTo = (x: string): string => `stats.vonmises.cdf(${x}, concentration, loc=mean)`;

/** log(1 + shape·z)/shape, which is z at shape 0. */
const reduced = (z: string): string => `(if (shape == 0) ${z} else log1p(pmax(shape * ${z}, -1)) / shape)`;
const [GEV, EXCESS] = [reduced(Z), reduced("pmax(x - threshold, 0) / scale")];
const inverseGaussianTail = (sign: string, other: string): string =>
  `pnorm(${sign}sqrt(shape / x) * (x / mean - 1)) ${other} exp(2 * shape / mean + pnorm(-sqrt(shape / x) * (x / mean + 1), log.p = TRUE))`;

/** A model that is not listed here has no generated code. */
export const COUNTERPARTS: Record<string, Record<Language, Counterpart>> = {
  bernoulli: { scipy: discrete("bernoulli", "p"), r: base("binom", "1, p") },
  binomial: { scipy: discrete("binom", "trials, p"), r: base("binom", "trials, p") },
  poisson: { scipy: discrete("poisson", "rate"), r: base("pois", "rate") },
  geometric: {
    scipy: discrete("geom", "p, loc=-1", "scipy counts trials, and x counts the failures before the first success."),
    r: base("geom", "p"),
  },
  "negative-binomial": {
    scipy: discrete("nbinom", "size, size / (size + mean)", "scipy takes a probability in place of the mean."),
    r: base("nbinom", "size = size, mu = mean"),
  },
  "zero-inflated-poisson": {
    scipy: mixture("np.", "zero", discrete("poisson", "0"), discrete("poisson", "rate")),
    r: mixture("", "zero", base("pois", "0"), base("pois", "rate")),
  },
  "beta-binomial": {
    scipy: discrete("betabinom", "trials, alpha, beta"),
    r: { logDensity: "lchoose(trials, x) + lbeta(x + alpha, trials - x + beta) - lbeta(alpha, beta)" },
  },
  exponential: {
    scipy: continuous("expon", "scale=1 / rate", "scipy takes the scale, 1/rate."),
    r: base("exp", "rate"),
  },
  normal: { scipy: continuous("norm", "loc=mean, scale=sd"), r: base("norm", "mean, sd") },
  lognormal: {
    scipy: { ...lognorm(""), note: "scipy's shape is sdlog, and its scale is exp(meanlog)." },
    r: base("lnorm", "meanlog, sdlog"),
  },
  gamma: {
    scipy: continuous("gamma", "shape, scale=1 / rate", "scipy takes the scale, 1/rate."),
    r: base("gamma", "shape, rate = rate"),
  },
  weibull: { scipy: continuous("weibull_min", "shape, scale=scale"), r: base("weibull", "shape, scale") },
  beta: { scipy: continuous("beta", "alpha, beta"), r: base("beta", "alpha, beta") },
  gumbel: { scipy: continuous("gumbel_r", PLACE), r: fromMaximum(`-${Z} - exp(-${Z}) - log(scale)`, `exp(-${Z})`) },
  logistic: { scipy: continuous("logistic", PLACE), r: base("logis", "location, scale") },
  "log-logistic": {
    scipy: continuous("fisk", "shape, scale=scale"),
    r: base("logis", "log(scale), 1 / shape", "log(pmax(x, 0))", " - log(x)"),
  },
  rayleigh: { scipy: continuous("rayleigh", "scale=scale"), r: base("weibull", "2, sqrt(2) * scale") },
  "half-normal": {
    scipy: continuous("halfnorm", "scale=scale"),
    r: { ...base("chisq", "1", "(pmax(x, 0) / scale)^2"), logDensity: "dnorm(x, 0, scale, log = TRUE) + log(2)" },
  },
  "inverse-gaussian": {
    scipy: continuous("invgauss", "mean / shape, scale=shape", "scipy's mu is mean/shape, and its scale is our shape."),
    r: {
      logDensity: "log(shape / (2 * pi * x^3)) / 2 - shape * (x - mean)^2 / (2 * mean^2 * x)",
      tails: [inverseGaussianTail("", "+"), inverseGaussianTail("-", "-")],
    },
  },
  "student-t": { scipy: continuous("t", `df, ${PLACE}`), r: base("t", "df", Z, " - log(scale)") },
  gev: {
    scipy: continuous("genextreme", `-shape, ${PLACE}`, "scipy's shape has the opposite sign."),
    r: fromMaximum(`-(1 + shape) * ${GEV} - exp(-${GEV}) - log(scale)`, `exp(-${GEV})`),
  },
  "generalized-pareto": {
    scipy: continuous("genpareto", "shape, loc=threshold, scale=scale"),
    r: fromHazard(`-(1 + shape) * ${EXCESS} - log(scale)`, EXCESS),
  },
  laplace: {
    scipy: continuous("laplace", PLACE),
    r: {
      logDensity: `-abs(${Z}) - log(2 * scale)`,
      tails: [
        `ifelse(x < location, exp(${Z}) / 2, 1 - exp(-${Z}) / 2)`,
        `ifelse(x < location, 1 - exp(${Z}) / 2, exp(-${Z}) / 2)`,
      ],
    },
  },
  cauchy: { scipy: continuous("cauchy", PLACE), r: base("cauchy", "location, scale") },
  uniform: {
    scipy: continuous("uniform", "loc=min, scale=max - min", "scipy takes the start and the width."),
    r: base("unif", "min, max"),
  },
  pareto: {
    scipy: continuous("pareto", "shape, scale=min"),
    r: fromHazard("ifelse(x < min, -Inf, log(shape / x) - shape * log(x / min))", "shape * log(pmax(x / min, 1))"),
  },
  "von-mises": {
    scipy: {
      logDensity: continuous("vonmises", "concentration, loc=mean").logDensity,
      tails: [`${vonMisesUpTo("x")} - ${vonMisesUpTo("-np.pi")}`, `${vonMisesUpTo("np.pi")} - ${vonMisesUpTo("x")}`],
    },
    r: { logDensity: "concentration * (cos(x - mean) - 1) - log(2 * pi * besselI(concentration, 0, TRUE))" },
  },
  "normal-mixture": {
    scipy: mixture("np.", "weight", continuous("norm", "mean1, sd1"), continuous("norm", "mean2, sd2")),
    r: mixture("", "weight", base("norm", "mean1, sd1"), base("norm", "mean2, sd2")),
  },
  "lognormal-mixture": {
    scipy: mixture("np.", "weight", lognorm("1"), lognorm("2")),
    r: mixture("", "weight", base("lnorm", "meanlog1, sdlog1"), base("lnorm", "meanlog2, sdlog2")),
  },
};
