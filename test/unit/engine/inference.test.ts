import erfcx from "@stdlib/math-base-special-erfcx";
import { describe, expect, test } from "vitest";
import { fit } from "../../../src";
import {
  Dataset,
  findModel,
  fitModel,
  histogram,
  jointContour,
  jointSurface,
  profileCurve,
  rankModels,
} from "../../../src/engine";
import { completed } from "../../../src/engine/math/stepwise";
import { drawFrom } from "./members";
import { expectNear, expectRelative, expectSameEstimate } from "./near";

const LIFETIMES = [1020, 980, 1100, 950, 1050];
const dataset = (values, more = {}) => new Dataset({ values: Float64Array.from(values), ...more });

describe("levels", () => {
  test("the normal mean gets Student's interval", () => {
    // t(0.975, 4) = 2.7764451051977943, and the sum of squares is 13800.
    const reach = 2.7764451051977943 * Math.sqrt(13800 / 4 / 5);
    const { interval } = fit(LIFETIMES, { model: "normal" }).parameters.mean;
    [1020 - reach, 1020 + reach].forEach((end, i) => expectNear(interval[i], end, 1e-6 * reach));
  });

  test("no failures in 200 gets the exact bound", () => {
    expectRelative(
      fit([0], { model: "bernoulli", weights: [200] }).parameters.p.interval[1],
      1 - 0.05 ** (1 / 200),
      1e-7,
    );
  });

  test("the end of a uniform gets the exact bound", () => {
    expectRelative(
      fit([2, 7, 4], { model: "uniform", fix: { min: 0 } }).parameters.max.interval[1],
      7 / 0.05 ** (1 / 3),
      1e-7,
    );
  });

  test.each(["normal", "exponential", "uniform", "pareto"])(
    "k and the level convert back and forth for the %s",
    (model) => {
      const { k } = fit(LIFETIMES, { model, level: 0.9 });
      expectNear(fit(LIFETIMES, { model, k }).level, 0.9, 1e-10);
    },
  );

  test("a known shape and no failures bound the scale", () => {
    // L = exp(−Σ(t/η)²) = 0.05.
    const { status, parameters } = fit([500, 800], { model: "weibull", event: [0, 0], fix: { shape: 2 } });
    expect([status, parameters.scale.estimate, parameters.scale.interval[1]]).toEqual(["boundary", Infinity, Infinity]);
    expectRelative(parameters.scale.interval[0], Math.sqrt((500 ** 2 + 800 ** 2) / -Math.log(0.05)), 1e-6);
  });
});

describe("extreme samples", () => {
  test("a billion trials keep the log-likelihood's digits", () => {
    // C(m, 2)·p²(1 − p)ᵐ⁻² at p = 2/m.
    const wanted = Math.log(2) + Math.log1p(-1e-9) + (1e9 - 2) * Math.log1p(-2e-9);
    for (const x of [2, 1e9 - 2])
      expectNear(fit([x], { model: "binomial", fix: { trials: 1e9 } }).logLikelihood, wanted, 1e-10);
  });

  test("the inverse Gaussian's mean is the sample's, however wide its region", () => {
    const { status, parameters } = fit([1, 2, 3, 1e-40], { model: "inverse-gaussian" });
    expect([status, parameters.mean.interval[1]]).toEqual(["regular", Infinity]);
    expectRelative(parameters.mean.estimate, 1.5, 1e-12);
  });

  test("a profile that is level for decades still gets its end", () => {
    // For 1/μ ≫ 1/x̄, the profile is −(n/2)·log(1 + x̄/(μ²·mean(1/x))).
    const { interval } = fit([1, 2, 4, 4e40], { model: "inverse-gaussian", k: 0.25 }).parameters.mean;
    expectRelative(interval[0], Math.sqrt(1e40 / 0.4375), 1e-6);
  });

  test("two fits of one model do not share their regions", () => {
    const [first, second] = [1, 1000].map(
      (unit) =>
        fit(
          LIFETIMES.map((x) => x * unit + 300),
          { model: "gamma" },
        ).parameters.rate,
    );
    expect(second.interval[1]).toBeLessThan(first.interval[0]);
  });
});

describe("quantities", () => {
  const gamma = drawFrom("gamma", { shape: 3, rate: 0.5 }, 25, 1);

  test("the region for 1/rate is exactly the image of that for rate", () => {
    const { parameters, quantities } = fit(gamma, { model: "gamma", of: ["1/rate"] });
    expect(quantities["1/rate"].interval).toEqual(parameters.rate.interval.map((end) => 1 / end).reverse());
  });

  test.each([
    ["gamma", "mean", "shape/rate"],
    ["gamma", "quantile(0.999)", "p99.9"],
    ["gamma", "variance", "shape / rate^2"],
    ["weibull", "mean", "scale*gamma(1 + 1/shape)"],
    ["weibull", "survival(8)", "exp(-(8/scale)^shape)"],
    ["lognormal", "sd", "exp(meanlog + sdlog**2/2) * sqrt(expm1(sdlog^2))"],
    ["gev", "quantile(0.9)", "location + scale*((-log(0.9))^-shape - 1)/shape"],
    ["uniform", "mean", "(min + max)/2"],
  ])("%s: %s is %s", (model, name, formula) => {
    const { quantities } = fit(gamma, { model, of: [name, formula] });
    expectSameEstimate(quantities[formula], quantities[name], 1e-5);
  });

  test("a formula with a turning point in the region ends there", () => {
    const { parameters, quantities } = fit([1, 0, 1, 1, 0, 0, 1], { model: "bernoulli", of: ["p*(1-p)"] });
    const top = parameters.p.interval[1];
    [top * (1 - top), 0.25].forEach((end, i) => expectNear(quantities["p*(1-p)"].interval[i], end, 1e-12));
  });

  test("a mean that is infinite somewhere in the region has no upper end", () => {
    const { parameters, quantities } = fit([1.1, 1.3, 2.2, 1.5, 6, 1.05], { model: "pareto", of: ["mean"] });
    expect(parameters.shape.interval[0]).toBeLessThan(1);
    expect(quantities.mean.interval[1]).toBe(Infinity);
    expect(quantities.mean.interval[0]).toBeLessThan(quantities.mean.estimate);
  });

  test("a count's quantile ranges over the values that a grid of the joint region gives", () => {
    const values = drawFrom("negative-binomial", { size: 2, mean: 6 }, 40, 2);
    const best = fit(values, { model: "negative-binomial", k: 0.1, of: ["quantile(0.9)"] });
    const quantiles = [];
    for (let size = 0.6; size < 12; size *= 1.05)
      for (let mean = 3; mean < 11; mean *= 1.02) {
        const { logLikelihood, distribution } = fitModel(findModel("negative-binomial"), dataset(values), {
          size,
          mean,
        });
        if (logLikelihood - best.logLikelihood >= Math.log(0.1)) quantiles.push(distribution.quantile(0.9));
      }
    expect(best.quantities["quantile(0.9)"].interval).toEqual([Math.min(...quantiles), Math.max(...quantiles)]);
  });

  test("-x^2 is −(x²), and powers group to the right", () => {
    const { quantities } = fit([3], { model: "poisson", of: ["-rate^2", "2^rate^2"] });
    expect([quantities["-rate^2"].estimate, quantities["2^rate^2"].estimate]).toEqual([-9, 512]);
  });
});

describe("censoring and rounding", () => {
  test("rounded values are intervals", () => {
    const values = [0, 1, 1, 2, 3, 3, 4, 7];
    const rounded = fit(values, { model: "weibull", resolution: 1 });
    const bounded = fit(
      values.map((x) => x - 0.5),
      { model: "weibull", upper: values.map((x) => x + 0.5) },
    );
    expectNear(rounded.logLikelihood, bounded.logLikelihood, 1e-9);
  });

  test("exponential values cut into unit steps are geometric", () => {
    const floors = [0, 0, 1, 3, 2, 0, 5, 1];
    const { rate } = fit(floors, { model: "exponential", upper: floors.map((x) => x + 1), k: 0.2 }).parameters;
    const { p } = fit(floors, { model: "geometric", k: 0.2 }).parameters;
    expectSameEstimate(
      rate,
      { estimate: -Math.log1p(-p.estimate), interval: p.interval.map((end) => -Math.log1p(-end)) },
      1e-6,
    );
  });

  test("a fine resolution gives the density times the step", () => {
    const [fine, exact] = [1e-7, undefined].map((resolution) => fit(LIFETIMES, { model: "gamma", resolution }));
    expectNear(fine.logLikelihood, exact.logLikelihood + 5 * Math.log(1e-7), 1e-4);
    expectSameEstimate(fine.parameters.shape, exact.parameters.shape, 1e-6);
  });

  describe.each([0.4, 3])("a component of sd %d, rounded to 1, beside one of sd 2,000", (sd) => {
    // With each step's probability as its weight, the truth is the maximum, by Gibbs' inequality.
    const truth = { weight: 0.3, mean1: 20.3, sd1: sd, mean2: 16000, sd2: 2000 };
    const above = (z) => (Math.exp((-z * z) / 2) * erfcx(z / Math.SQRT2)) / 2;
    const step = (x, mean, sd) => above((Math.abs(x - mean) - 0.5) / sd) - above((Math.abs(x - mean) + 0.5) / sd);
    const values = Array.from({ length: 32000 }, (_, i) => i - 20);
    const weights = values.map((x) => 1e5 * (0.3 * step(x, 20.3, sd) + 0.7 * step(x, 16000, 2000)));
    const formula =
      "log(weight*exp(-((x - mean1)/sd1)^2/2)/sd1 + (1 - weight)*exp(-((x - mean2)/sd2)^2/2)/sd2) - log(2*pi)/2";
    const where = "0 < weight < 0.5, sd1 > 0, sd2 > 0";

    test.each([
      ["a resolution", values, { model: "normal-mixture", resolution: 1 }],
      ["bounds", values.map((x) => x - 0.5), { model: "normal-mixture", upper: values.map((x) => x + 0.5) }],
      ["a typed formula", values, { formula, where, resolution: 1 }],
    ])("is not widened by the rounding, given %s", (_, lower, options) => {
      const { parameters } = fit(lower, { ...options, weights });
      for (const [name, value] of Object.entries(truth))
        expectNear(parameters[name].estimate, value, 1e-4 * parameters[name].standardError, name);
    });
  });

  test("a sharp peak under a heavy tail is not widened by narrow intervals", () => {
    // Cells of a GEV of shape 2, F(x) = exp(−(1 + 2x)^−½), weighted by their probabilities: the truth is the maximum.
    const cdf = (x) => Math.exp(-((1 + 2 * x) ** -0.5));
    const edges = [-Infinity, ...Array.from({ length: 200 }, (_, i) => -0.49 + 0.003 * i), 1, 2, 4, 8, 16, Infinity];
    const below = edges.map((x) => (x === -Infinity ? 0 : cdf(x)));
    const weights = below.slice(1).map((p, i) => 1e4 * (p - below[i]));
    const { parameters } = fit(edges.slice(0, -1), { model: "gev", upper: edges.slice(1), weights });
    for (const [name, value] of Object.entries({ location: 0, scale: 1, shape: 2 }))
      expectNear(parameters[name].estimate, value, 1e-4 * parameters[name].standardError, name);
  });

  test("left-censoring mirrors right-censoring", () => {
    const right = fit(LIFETIMES, { model: "logistic", event: [1, 1, 0, 1, 0] });
    const left = fit([-1020, -980, -Infinity, -950, -Infinity], { model: "logistic", upper: LIFETIMES.map((x) => -x) });
    expectSameEstimate(left.parameters.scale, right.parameters.scale, 1e-6);
    expectRelative(left.parameters.location.estimate, -right.parameters.location.estimate, 1e-9);
  });
});

test.each([
  [[], { model: "normal" }, /no values/],
  [[1, NaN], { model: "normal" }, /index 1: NaN is not a finite number/],
  [[1, null], { model: "normal" }, /index 1: null is not a number/],
  [[3, 0, 2], { model: "weibull" }, /index 1: .* above 0, .* the value 0\. Try the exponential model/],
  [[3, 2.5], { model: "poisson" }, /whole numbers .* 2\.5\. Try the gamma model/],
  [[4, 4, 4], { model: "normal" }, /All 3 values equal 4/],
  [[4, 4], { model: "normal", fix: { mean: 4 } }, /sd goes to 0/],
  [[3, 3, 3, 3, 1, 7], { model: "cauchy" }, /4 of the 6 values equal 3.* scale goes to 0/],
  [[0, 0, 0], { model: "negative-binomial" }, /All 3 values equal 0/],
  [[5, 9], { model: "weibull", event: [0, 0] }, /No event was observed/],
  [[2, 7], { model: "uniform", fix: { max: 5 } }, /index 1: .*cannot produce the value 7/],
  [[2, 7], { model: "binomial" }, /needs to be given the trials/],
  [[2, 7], { model: "normal", fix: { sd: -1 } }, /sd must be .*above 0/],
  [[2, 7], { model: "normal", fix: { rate: 1 } }, /no "rate"/],
  [[2, 7], { model: "normal", level: 95 }, /between 0 and 1/],
  [[2, 7], { model: "normal", weights: [1, -1] }, /index 1: A frequency/],
  [[2, 7], { model: "normal", of: ["mean +* 2"] }, /character 7/],
  [[2, 7, 4], { model: "cauchy", of: ["mean"] }, /has no mean/],
  [[2, 7], { model: "gauss" }, /no model "gauss"/],
])("%j with %j is refused", (values, options, message) => {
  expect(() => fit(values, options)).toThrow(message);
});

describe("the default model", () => {
  const chosen = (values, options = {}) => rankModels(dataset(values), options).fits[0].fitted.model.id;

  test("follows the kind of data", () => {
    expect(chosen([1, 0, 1, 1])).toBe("bernoulli");
    expect(chosen([0, 0, 0])).toBe("bernoulli");
    expect(chosen([3, 0, 1, 4, 2, 2, 5])).toBe("poisson");
    expect(chosen(LIFETIMES)).toBe("normal");
    expect(rankModels(dataset([3, 0, 1, 4]), { hasUnit: true }).kind).toBe("measurements");
    expect(chosen([3, 8, 5, 6], { fix: { trials: 20 } })).toBe("binomial");
  });

  test("is never a nonregular fit, though that is listed", () => {
    const { fits } = rankModels(dataset(drawFrom("uniform", { min: 2, max: 9 }, 200, 3)));
    expect(fits[0].fitted.status).toBe("regular");
    expect(fits.find(({ fitted }) => fitted.model.id === "uniform").behind).toBeLessThan(0);
  });

  test("constant data are refused", () => expect(() => chosen([2.5, 2.5, 2.5])).toThrow(/All 3 values equal 2.5/));
});

describe("curves", () => {
  const normal = fitModel(findModel("normal"), dataset(LIFETIMES));

  test("the profile of a normal mean is −(n/2)·log(1 + (μ − x̄)²/σ̂²)", () => {
    const { x, logRelative } = profileCurve(normal, "mean", 0.01);
    x.forEach((mean, i) => expectNear(logRelative[i], -2.5 * Math.log1p((mean - 1020) ** 2 / 2760), 1e-4));
    expectNear(logRelative[0], Math.log(0.01), 1e-4);
  });

  test.each(["normal", "gamma"])("the %s's contour has the relative likelihood asked for", (id) => {
    const best = fitModel(findModel(id), dataset(LIFETIMES));
    const [a, b] = best.free.map(({ name }) => name);
    const rings = jointContour(completed(jointSurface(best, a, b, 0.01)), 0.1);
    expect(rings).toHaveLength(1);
    for (let i = 0; i < rings[0].length; i += 2) {
      const { logLikelihood } = fitModel(best.model, best.data, { [a]: rings[0][i], [b]: rings[0][i + 1] });
      expectNear(logLikelihood - best.logLikelihood, Math.log(0.1), 0.1);
    }
  });

  test("a histogram's area is the Kaplan–Meier estimate of the share that has failed", () => {
    // S = (3/4)·(1/2) after events at 1 and 3, with values censored at 2 and 4.
    const data = dataset([1, 2, 3, 4], { upper: Float64Array.of(1, Infinity, 3, Infinity) });
    const { edges, heights } = histogram(fitModel(findModel("weibull"), data));
    expectNear(
      heights.reduce((area, height, i) => area + height * (edges[i + 1] - edges[i]), 0),
      5 / 8,
      1e-12,
    );
  });
});

test.each([1, 2, 6])("a GEV whose upper end hugs a censored outlier has its maximum found, seed %d", (seed) => {
  const [lives, limits] = [seed, seed + 10].map((s) =>
    drawFrom("student-t", { location: 0, scale: 1, df: 4 }, 10_000, s),
  );
  const values = lives.map((x, i) => Math.min(x, limits[i]));
  const event = lives.map((x, i) => Number(x <= limits[i]));
  [values[0], event[0]] = [5, 0];
  [values[1], event[1]] = [-40, 1];
  const logLikelihood = ([location, scale, shape]) =>
    values.reduce((sum, x, i) => {
      const t = (1 + (shape * (x - location)) / scale) ** (-1 / shape);
      return sum + (event[i] ? (shape + 1) * Math.log(t) - t - Math.log(scale) : Math.log(-Math.expm1(-t)));
    }, 0);
  const found = fit(values, { model: "gev", event });
  const estimate = Object.values(found.parameters).map(({ estimate }) => estimate);
  expectRelative(found.logLikelihood, logLikelihood(estimate), 1e-9);
  estimate.forEach((value, i) => {
    for (const step of [-1e-5, 1e-5])
      expect(logLikelihood(estimate.with(i, value + step))).toBeLessThan(logLikelihood(estimate));
  });
});

test("a value too far out for the arithmetic is named as the cause", () => {
  expect(() => fit([1.2, 0.4, 2.2, 1.7, 0.9, 3.1, 1e300], { model: "cauchy" })).toThrow(
    /index 6: The value 1e\+300 lies/,
  );
});

test("a location that is near 0 by chance has the interval of one that is exactly 0", () => {
  const [near, exactly] = [1e-80, 0].map(
    (middle) => fit([-3, -1, middle, 1, 3], { model: "laplace" }).parameters.location,
  );
  expect(near.interval).toEqual(exactly.interval);
  expect(near.interval.every(Number.isFinite)).toBe(true);
});
