import { describe, expect, test } from "vitest";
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
