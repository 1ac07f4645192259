import { describe, expect, test } from "vitest";
import { drawFrom } from "../engine/members";
import { expectRelative, expectSameEstimate } from "../engine/near";
import { fit } from "../../../src";
import { distributionOf, findModel, typedModel } from "../../../src/engine";
import { seededRandom } from "../../../src/engine/math/random";
import { GAMMA, NORMAL, POISSON, TWINS, WEIBULL } from "./twins";

const K = 0.1465;
const draw = (id, member, n) => distributionOf(findModel(id), member).draw(n, seededRandom(3));

function expectSame(typed, builtIn) {
  expect(typed.logLikelihood).toBeCloseTo(builtIn.logLikelihood, 5);
  for (const [name, wanted] of Object.entries({ ...builtIn.parameters, ...builtIn.quantities })) {
    const found = { ...typed.parameters, ...typed.quantities }[name];
    const [low, high] = wanted.interval;
    const spread = Math.min(high - low, Math.abs(wanted.estimate) + Math.abs(low));
    const pairs = [
      [found.estimate, wanted.estimate],
      [found.interval[0], low],
      [found.interval[1], high],
    ];
    for (const [a, b] of pairs) expect(a === b ? 0 : Math.abs(a - b) / spread, name).toBeLessThan(1e-5);
  }
}

describe.each(TWINS)("a typed %s (%#)", (model, typed, member) => {
  const values = draw(model, member, 61);
  const cut = values.toSorted()[45];

  test("equals the built-in one", () => {
    const [found, wanted] = [fit(values, { ...typed, k: K }), fit(values, { model, k: K })];
    expectSame(found, wanted);
    // The typed GEV states its bound, which the built-in one knows to be harmless.
    if (model === "gev") return expect(found.status).toBe("nonregular");
    expect(found.status).toBe(wanted.status);
    const [names, ownNames] = [Object.keys(wanted.parameters), Object.keys(found.parameters)];
    for (const kind of wanted.observed ? ["observed", "expected"] : [])
      names.forEach((name, i) => {
        const own = ownNames.indexOf(name);
        expect(found[kind][own][own] / wanted[kind][i][i], `${kind} ${name}`).toBeCloseTo(1, 4);
      });
  });

  test("equals it on censored values", () => {
    const options = { event: Array.from(values, (x) => x <= cut), k: K };
    const times = values.map((x) => Math.min(x, cut));
    expectSame(fit(times, { ...typed, ...options }), fit(times, { model, ...options }));
  });
});

function expectSameErrors(values, typed, model, options, tolerance) {
  const [found, wanted] = [typed, { model }].map((which) => fit(values, { ...which, ...options, k: K }));
  expect(found.logLikelihood).toBeCloseTo(wanted.logLikelihood, 5);
  for (const [name, estimate] of Object.entries(wanted.parameters)) {
    expectSameEstimate(found.parameters[name], estimate, 1e-4, name);
    expectRelative(found.parameters[name].standardError, estimate.standardError, tolerance, name);
  }
}

const isSmooth = ([model]) => findModel(model).kind === "measurements" && !/uniform|pareto|gev|laplace/.test(model);

test.each(TWINS.filter(isSmooth))(
  "a typed %s (%#) equals the built-in one on rounded values",
  (model, typed, member) => {
    const values = draw(model, member, 61).toSorted();
    // A component that falls within two steps has no single maximum.
    const resolution = member.sd1 ?? (values[45] - values[15]) / 8;
    const rounded = values.map((x) => resolution * Math.round(x / resolution));
    expectSameErrors(rounded, typed, model, { resolution }, 1e-4);
  },
);

test.each([50, 300, 2000, 30000])(
  "censored values keep their standard errors on the ridge of a gamma of shape %d",
  (shape) => {
    const values = draw("gamma", { shape, rate: 2 }, 61);
    const cut = values.toSorted()[42];
    const event = Array.from(values, (x) => x <= cut);
    expectSameErrors(
      values.map((x) => Math.min(x, cut)),
      GAMMA,
      "gamma",
      { event },
      1e-3,
    );
  },
);

test.each([
  ["weibull", WEIBULL, { shape: 0.7, scale: 5e4 }],
  ["normal", NORMAL, { mean: 1.7e9, sd: 10 }],
  ["poisson", POISSON, { rate: 40 }],
])("quantities of a typed %s equal the built-in ones", (model, typed, member) => {
  const values = draw(model, member, 30);
  const of = ["mean", "sd", "quantile(0.99)", "quantile(1e-9)", `survival(${values[0]})`];
  expectSame(fit(values, { ...typed, of }), fit(values, { model, of }));
});

test("weights, intervals, held parameters and condensed samples work as for a built-in model", () => {
  const bounds = { upper: [2, 3, 4, Infinity, 9], weights: [3, 1, 4, 2, 5] };
  const lower = [-Infinity, 3, 1, 6, 4];
  for (const fix of [{}, { shape: 2 }])
    expectSame(fit(lower, { ...WEIBULL, ...bounds, fix }), fit(lower, { model: "weibull", ...bounds, fix }));
  const many = draw("gamma", { shape: 2, rate: 1e-4 }, 50_000);
  expectSame(fit(many, GAMMA), fit(many, { model: "gamma" }));
});

const SKEWED = [0.31, 0.52, 0.74, 0.9, 1.13, 1.27, 1.6, 1.95, 2.4, 3.3, 4.9, 11.8, 0.08, 0.19, 0.66, 27];
const AGES = [41, 55, 58, 63, 67, 70, 72, 75, 77, 79, 81, 84, 86, 89, 93, 98];
const LIVES = [11.2, 12.1, 12.5, 13, 13.3, 13.9, 14.4, 15.2, 16, 17.1, 18.9, 12.8, 14.9, 13.6];

// From scipy's lomax, burr12, gompertz, weibull_min and yulesimon, maximised by Nelder–Mead.
test.each([
  ["log(a/s) - (a + 1)*log(1 + x/s)", "x > 0, a > 0, s > 0", SKEWED, [1.4584687, 2.1001211], -32.804137],
  [
    "log(c*k/s) + (c - 1)*log(x/s) - (k + 1)*log(1 + (x/s)^c)",
    "x > 0, c > 0, k > 0, s > 0",
    SKEWED,
    [1.3939487, 0.7566505, 0.905983],
    -32.480645,
  ],
  ["log(e*b) + b*x - e*(exp(b*x) - 1)", "x > 0, e > 0, b > 0", AGES, [0.00147725264, 0.080340635], -65.180141],
  [
    "log(k/s) + (k - 1)*log(z) - z^k",
    "z = (x - a)/s, x > a, k > 0, s > 0",
    LIVES,
    [1.6596677, 3.6631041, 10.926127],
    -28.358377,
  ],
  ["log(r) + lbeta(x, r + 1)", "x = 1, 2, ...; r > 0", [1, 1, 1, 1, 2, 2, 3, 5, 14, 1], [1.1884556], -18.197055],
])("%s agrees with scipy", (formula, where, values, estimates, logLikelihood) => {
  const found = fit(values, { formula, where });
  expect(found.logLikelihood).toBeCloseTo(logLikelihood, 5);
  Object.values(found.parameters).forEach(({ estimate }, i) => expect(estimate / estimates[i]).toBeCloseTo(1, 5));
});

test("a region follows a ridge that its own profile does not start on", () => {
  // prettier-ignore
  const values = [
    5.11, -0.14, 1.2, -0.48, 7.2, 4.55, -0.81, 5.04, 2.97, -4.75, -1.94, 1.63, -3.28, 0.71, -1.84, 0.27,
    -0.64, 2.9, 4.91, 4.67, 3.45, -1.9, 6.0, -1.73, -7.0, 4.49, 3.91, 4.53, 1.87, 5.37, 5.21, -2.88,
    6.15, 4.59, 5.08, 3.2, 4.73, 5.54, 5.41, 1.89, 0.74, 4.01, 3.01, 5.12, 3.05, 0.56, 2.61, 6.27,
    4.24, 0.7, 0.97, 2.68, 5.89, 3.39, 1.83, 1.25, 1.63, 3.48, 1.27, -0.46, 4.88, 4.04, 3.77, 1.7,
    2.88, 5.26, 1.76, 2.95, -0.67, 2.7, -1.05, 4.6, 9.14, -1.36, 2.51, 6.07, -0.12, 4.81, -0.35, 3.11,
  ];
  const formula = "log(d/s) - log(2*pi*(1 + z^2))/2 - (g + d*asinh(z))^2/2";
  // As s nears 0, Johnson's SU becomes a lognormal, whose maximum by scipy is within 0.2 of this model's.
  expect(fit(values, { formula, where: "z = (x - m)/s, s > 0, d > 0", k: K }).parameters.s.interval[0]).toBe(0);

  // On the way to that limit g grows like d·log s, so its region is open too, though s underflows long before.
  const skewed = drawFrom("lognormal", { meanlog: 0, sdlog: 0.5 }, 60, 0);
  const { s, g } = fit(skewed, { formula, where: "z = (x - m)/s, s > 0, d > 0" }).parameters;
  expect([s.interval[0], g.interval[0]]).toEqual([0, -Infinity]);
});

test("a large sample under a formula with a kink has the likelihood of all its values", () => {
  const values = draw("laplace", { location: 3, scale: 2 }, 5001).map((x, i) => (i % 7 ? x : Math.round(x)));
  values[0] = 1e6;
  const laplace = { formula: "-log(2*scale) - sqrt((x - location)^2)/scale", where: "scale > 0", k: K };
  expectSame(fit(values, laplace), fit(values, { model: "laplace", k: K }));

  const twoPiece = "log(2/(s*sqrt(2*pi)*(1/(1 - a) + 1/(1 + a)))) - (abs(x - m) + a*(x - m))^2/(2*s^2)";
  const found = fit(values.subarray(1), { formula: twoPiece, where: "s > 0, -1 < a < 1" });
  const { s, a, m } = Object.fromEntries(Object.entries(found.parameters).map(([name, p]) => [name, p.estimate]));
  const logDensity = (x) =>
    Math.log((1 - a * a) / (s * Math.sqrt(2 * Math.PI))) - (Math.abs(x - m) + a * (x - m)) ** 2 / (2 * s * s);
  expect(Object.keys(found.parameters)).toEqual(["s", "a", "m"]);
  expect(found.logLikelihood).toBeCloseTo(
    values.subarray(1).reduce((sum, x) => sum + logDensity(x), 0),
    6,
  );
});

test("a parameter whose sign makes no difference is positive", () => {
  const { parameters } = fit([1, -1, 3, -3], { formula: "-(x - m)^2/(2*s^2) - log(2*pi*s^2)/2" });
  expect(parameters.s.estimate).toBeCloseTo(Math.sqrt(5), 8);
});

test("a bound that is a function of a parameter is met", () => {
  const { status, parameters } = fit([1, -8, 3], { formula: "-log(2*a)", where: "-a < x < a, a > 0", k: 1 / 8 });
  expect(status).toBe("nonregular");
  expect(parameters.a.estimate).toBeCloseTo(8, 8);
  expect(parameters.a.interval[1]).toBeCloseTo(16, 5);
});

test.each(["x = 0, 1, 0 <= p <= 1", "x in {0, 1}, 0 < p < 1"])("no successes is a boundary fit with %s", (where) => {
  const { status, parameters } = fit([0, 0, 0, 0], { formula: "x*log(p) + (1 - x)*log(1 - p)", where, k: 1 / 16 });
  expect([status, parameters.p.estimate]).toEqual(["boundary", 0]);
  expect(parameters.p.interval[1]).toBeCloseTo(0.5, 6);
});

describe("a member", () => {
  const lomax = { formula: "log(a) - (a + 1)*log1p(x)", where: "x > 0, a > 0" };

  test("has tails far beyond its bulk", () => {
    const normal = distributionOf(typedModel(NORMAL), { mean: 0, sd: 1 });
    expect(normal.survival(30) / 4.906713927148187e-198).toBeCloseTo(1, 9);
    expect(distributionOf(typedModel(lomax), { a: 0.01 }).survival(1e100)).toBeCloseTo(0.1, 9);
    const poisson = distributionOf(typedModel(POISSON), { rate: 100 });
    expect(poisson.cdf(0) / Math.exp(-100)).toBeCloseTo(1, 9);
  });

  test("has an infinite mean where the tail is too heavy", () => {
    const mean = (x) => fit([x], { ...lomax, of: ["mean"] }).quantities.mean.estimate;
    expect(mean(Math.expm1(1 / 1.01))).toBeCloseTo(100, 3);
    expect(mean(Math.expm1(1 / 0.99))).toBe(Infinity);
  });

  test.each([
    ["gamma", GAMMA, { shape: 0.4, rate: 2 }],
    ["poisson", POISSON, { rate: 900 }],
  ])("draws from the %s distribution", (id, typed, member) => {
    const values = distributionOf(typedModel(typed), member).draw(4000, seededRandom(1));
    const truth = distributionOf(findModel(id), member);
    for (const p of [0.02, 0.2, 0.5, 0.8, 0.98]) {
      const x = truth.quantile(p);
      const share = values.filter((value) => value <= x).length / values.length;
      expect(Math.abs(share - truth.cdf(x))).toBeLessThan(3.5 * Math.sqrt((p * (1 - p)) / values.length));
    }
  });
});

test("parameters get the units that a change of the data's unit implies", () => {
  const units = (typed) => typedModel(typed).parameters.map(({ unit }) => unit);
  expect(units(GAMMA)).toEqual(["none", "inverse"]);
  expect(units({ formula: "-(x - m)^2/(2*v) - log(2*pi*v)/2", where: "v > 0" })).toEqual(["squared", "data"]);
});
