// The fits on which generated code is checked.
import { constantOf, draw, MEMBERS } from "../bench/members";
import { findModel, type Fixed, type Model, type Sample, typedModel } from "../src/engine";
import { seededRandom } from "../src/engine/math/random";
import { COUNTERPARTS } from "../src/report/export/counterparts";

export interface Case {
  name: string;
  model: Model;
  sample: Sample;
  fix?: Fixed;
}

/** Members in awkward units or with heavy tails, which the generated code must cope with. */
const AWKWARD: Record<string, Fixed> = {
  exponential: { rate: 1e-3 },
  normal: { mean: 1.7e6, sd: 2 },
  gamma: { shape: 2.5, rate: 0.01 },
  weibull: { shape: 1.5, scale: 48000 },
  "half-normal": { scale: 0.02 },
  "student-t": { location: 50, scale: 4, df: 1.5 },
  "generalized-pareto": { scale: 5, shape: 0.3, threshold: 10 },
};

/** A script follows one peak, so a mixture's components must lie far enough apart to give only one. */
const SEPARATED: Record<string, Fixed> = {
  "lognormal-mixture": { weight: 0.6, meanlog1: 1, sdlog1: 0.3, meanlog2: 4, sdlog2: 0.5 },
};

const truthOf = (id: string): Fixed => AWKWARD[id] ?? SEPARATED[id] ?? MEMBERS[id];
const drawn = (id: string): Float64Array => draw(id, truthOf(id), 61, seededRandom(5));

/** Weighted, with every sixth value each left-, right- and interval-censored where its neighbours in rank allow. */
function censored(exact: Float64Array): Sample {
  const distinct = [...new Set(exact)].sort((a, b) => a - b);
  const bounds = Array.from(exact, (x, i) => {
    const rank = distinct.indexOf(x);
    const [below, above] = [distinct[rank - 2] ?? distinct[rank - 1], distinct[rank + 2] ?? x];
    if (i % 6 === 0 && above < distinct[distinct.length - 1]) return [-Infinity, above];
    if (below === undefined) return [x, x];
    return i % 6 === 1 ? [below, Infinity] : i % 6 === 2 ? [below, above] : [x, x];
  });
  const side = (index: number): Float64Array => Float64Array.from(bounds, (pair) => pair[index]);
  return { values: side(0), upper: side(1), weights: exact.map((_, i) => (i % 5 ? 1 : 2)) };
}

function both(name: string, model: Model, values: Float64Array, fix?: Fixed): Case[] {
  return [
    { name, model, sample: { values }, fix },
    { name: `${name}, censored and weighted`, model, sample: censored(values), fix },
  ];
}

/** Each with the built-in model whose draws it is fitted to. The names are chosen to clash with both languages. */
const TYPED = [
  ["weibull", "log(in/lambda) + (in - 1)*log(np) - np^in", "x > 0, in > 0, lambda > 0, np = x/lambda"],
  ["normal", "-(x - μ)^2/(2*_v) - ln(2*pi*_v)/2", "_v > 0"],
  ["pareto", "log(c) + c*log(min) - (c + 1)*log(x)", "x >= min, min > 0, c > 0"],
  ["uniform", "-log(b - a)", "a < x < b, a < b"],
  ["beta-binomial", "lchoose(n, x) + lbeta(x + T, n - x + e) - lbeta(T, e)", "x = 0, 1, ..., n, n = 30, T > 0, e > 0"],
  ["poisson", "x*theta - exp(theta) - lfactorial(x)", "x integer"],
];

export function cases(): Case[] {
  const builtIn = (name: string, id: string, sample: Partial<Sample>, fix?: Fixed): Case => ({
    name,
    model: findModel(id),
    sample: { values: drawn(id), ...sample },
    fix,
  });
  return [
    ...Object.keys(COUNTERPARTS).flatMap((id) => both(id, findModel(id), drawn(id), constantOf(id, truthOf(id)))),
    ...TYPED.flatMap(([id, formula, where]) => both(`typed ${id}`, typedModel({ formula, where }), drawn(id))),
    builtIn("gamma with its rate held", "gamma", {}, { rate: 0.01 }),
    builtIn("gev with its shape held at 0", "gev", {}, { shape: 0 }),
    builtIn("rounded values", "lognormal", { values: drawn("lognormal").map(Math.round), resolution: 1 }),
    builtIn("counts below and above limits", "poisson", { ...censored(drawn("poisson")), exclusive: true }),
    builtIn("no successes", "bernoulli", { values: new Float64Array(200) }),
    builtIn("no events", "exponential", { upper: drawn("exponential").fill(Infinity) }),
    builtIn('a name with "quotes"\nstop("and a second line")\r1/0', "rayleigh", {}),
  ];
}
