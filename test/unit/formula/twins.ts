// Built-in models, each with the same model typed and a member to draw from.
const COUNTS = "x = 0, 1, 2, ...";

export const WEIBULL = {
  formula: "log(shape/scale) + (shape - 1)*log(x/scale) - (x/scale)^shape",
  where: "x > 0, shape > 0, scale > 0",
};
export const NORMAL = { formula: "-log(sd*sqrt(2*pi)) - (x - mean)^2/(2*sd^2)", where: "mean real, sd > 0" };
export const GAMMA = {
  formula: "shape*log(rate) - lgamma(shape) + (shape - 1)*log(x) - rate*x",
  where: "x > 0, shape > 0, rate > 0",
};
export const POISSON = { formula: "x*log(rate) - rate - lgamma(x + 1)", where: `${COUNTS}, rate >= 0` };
const LOGNORMAL = {
  formula: "-log(x*sdlog*sqrt(2*pi)) - (log(x) - meanlog)^2/(2*sdlog^2)",
  where: "x > 0, sdlog > 0",
};
const UNIFORM = { formula: "-log(max - min)", where: "min < x < max" };
const PARETO = { formula: "log(shape*min^shape/x^(shape + 1))", where: "x >= min, min > 0, shape > 0" };
const Z = "z = (x - location)/scale, scale > 0";

export const TWINS = [
  ["exponential", { formula: "log(rate*exp(-rate*x))", where: "x >= 0, rate > 0" }, { rate: 1e-9 }],
  ["weibull", WEIBULL, { shape: 1.5, scale: 48000 }],
  ["weibull", WEIBULL, { shape: 0.3, scale: 1e-120 }],
  ["weibull", WEIBULL, { shape: 400, scale: 1e80 }],
  ["gamma", GAMMA, { shape: 0.2, rate: 3 }],
  ["gamma", GAMMA, { shape: 2000, rate: 1e-3 }],
  ["normal", NORMAL, { mean: 1.7e9, sd: 10 }],
  ["normal", NORMAL, { mean: 0, sd: 1e-100 }],
  ["lognormal", LOGNORMAL, { meanlog: 40, sdlog: 2 }],
  ["lognormal", LOGNORMAL, { meanlog: -25, sdlog: 0.01 }],
  ["logistic", { formula: "-z - log(scale) - 2*log(1 + exp(-z))", where: Z }, { location: -5, scale: 2 }],
  ["gumbel", { formula: "-z - exp(-z) - log(scale)", where: Z }, { location: 9000, scale: 3000 }],
  ["cauchy", { formula: "-log(pi*scale*(1 + z^2))", where: Z }, { location: 3, scale: 0.01 }],
  ["laplace", { formula: "-abs(z) - log(2*scale)", where: Z }, { location: 100, scale: 7 }],
  [
    "student-t",
    { formula: "-lbeta(df/2, 1/2) - log(scale*sqrt(df)) - (df + 1)/2*log1p(z^2/df)", where: `${Z}, df > 0` },
    { location: 10, scale: 2, df: 1.2 },
  ],
  [
    "beta",
    {
      formula: "(alpha - 1)*log(x) + (beta - 1)*log(1 - x) - lbeta(alpha, beta)",
      where: "0 < x < 1, alpha > 0, beta > 0",
    },
    { alpha: 2, beta: 0.6 },
  ],
  [
    "inverse-gaussian",
    {
      formula: "log(shape/(2*pi*x^3))/2 - shape*(x - mean)^2/(2*mean^2*x)",
      where: "x > 0, mean > 0, shape > 0",
    },
    { mean: 300, shape: 2000 },
  ],
  [
    "gev",
    {
      formula: "-log(scale) - (1 + 1/shape)*log(1 + shape*z) - (1 + shape*z)^(-1/shape)",
      where: `${Z}, shape > 0, x > location - scale/shape`,
    },
    { location: 9000, scale: 3000, shape: 0.5 },
  ],
  ["uniform", UNIFORM, { min: -3, max: 12 }],
  ["pareto", PARETO, { min: 1234.5, shape: 4 }],
  ["poisson", POISSON, { rate: 3.2 }],
  ["poisson", POISSON, { rate: 250000 }],
  ["geometric", { formula: "log(p) + x*log(1 - p)", where: "x integer, 0 < p < 1" }, { p: 1e-4 }],
  [
    "negative-binomial",
    {
      formula: "lchoose(x + size - 1, x) + size*log(size/(size + mean)) + x*log(mean/(size + mean))",
      where: `${COUNTS}, size > 0, mean > 0`,
    },
    { size: 0.6, mean: 400 },
  ],
  [
    "zero-inflated-poisson",
    {
      formula: "log(zero*0^x + (1 - zero)*rate^x*exp(-rate)/factorial(x))",
      where: `${COUNTS}, rate > 0, 0 < zero < 1`,
    },
    { rate: 5, zero: 0.3 },
  ],
  [
    "normal-mixture",
    {
      formula:
        "log(weight/sd1*exp(-((x - mean1)/sd1)^2/2) + (1 - weight)/sd2*exp(-((x - mean2)/sd2)^2/2)) - log(2*pi)/2",
      where: "0 < weight < 1, mean1 < mean2, sd1 > 0, sd2 > 0",
    },
    { weight: 0.4, mean1: 100, sd1: 3, mean2: 400, sd2: 20 },
  ],
] as const;
