import { describe, expect, test } from "vitest";
import { constantOf } from "../../../bench/members";
import {
  checkFit,
  cleanRunsNeeded,
  Dataset,
  dependenceOf,
  findModel,
  fitModel,
  modelFreeQuantile,
  models,
  rankModels,
} from "../../../src/engine";
import { recorder } from "../../../src/engine/checks/recorder";
import { empiricalOf } from "../../../src/engine/data/empirical";
import { totalWeight } from "../../../src/engine/data/points";
import { seededRandom } from "../../../src/engine/math/random";
import { drawFrom, truths } from "./members";
import { expectNear } from "./near";

const dataset = (values, more = {}) => new Dataset({ values: Float64Array.from(values), ...more });
const check = (id, sample, seed = 1) => checkFit(fitModel(findModel(id), new Dataset(sample)), seed);
const normals = (count, seed) => drawFrom("normal", { mean: 0, sd: 1 }, count, seed);
const share = (count, happens) =>
  Array.from({ length: count }, (_, seed) => happens(seed)).filter(Boolean).length / count;

describe("the fit check", () => {
  test("the five lifetimes are a misfit for the exponential", () => {
    const { misfit, p } = check("exponential", { values: Float64Array.of(1020, 980, 1100, 950, 1050) });
    expect(misfit).toBe(true);
    expectNear(p, 0.005, 0.005);
  });

  const lifetimes = (count, seed) => drawFrom("weibull", { shape: 1.5, scale: 10 }, count, seed);
  const designs = {
    exact: (x) => ({ values: x }),
    "rounded to whole numbers": (x) => ({ values: x.map(Math.ceil).map((value) => value - 0.5) }),
    "stopped at one time": (x) => ({
      values: x.map((value) => Math.min(value, 9)),
      upper: x.map((value) => (value > 9 ? Infinity : value)),
    }),
    "below a detection limit": (x) => ({
      values: x.map((value) => (value < 4 ? -Infinity : value)),
      upper: x.map((value) => Math.max(value, 4)),
    }),
    grouped: (x) => ({
      values: x.map((value) => 3 * Math.floor(value / 3)),
      upper: x.map((value) => 3 * Math.floor(value / 3) + 3),
    }),
  };

  // At a true rate of 4.5%, more than 9% of 120 has a chance of about 1 in 100.
  test.each(Object.keys(designs))("%s: few false alarms, and a wrong model is caught", (name) => {
    expect(share(120, (seed) => check("weibull", designs[name](lifetimes(40, 100 + seed)), seed).misfit)).toBeLessThan(
      0.09,
    );
    expect(check("exponential", designs[name](lifetimes(400, 1))).misfit).toBe(true);
  });

  test("many units inspected at their own times: few false alarms, and a wrong model is caught", () => {
    function inspected(seed) {
      const random = seededRandom(seed);
      const bounds = Array.from(lifetimes(1400, 100 + seed), (life) => {
        let [last, next] = [0, 0];
        while (next < life) [last, next] = [next, next + 1 + 4 * random()];
        return [last, next];
      });
      return {
        values: Float64Array.from(bounds, ([last]) => last),
        upper: Float64Array.from(bounds, ([, next]) => next),
      };
    }
    // At a true rate of 4.5%, more than 4 of 24 has a chance of 1 in 250.
    expect(share(24, (seed) => check("weibull", inspected(seed), seed).misfit)).toBeLessThan(0.2);
    expect(check("lognormal", inspected(1)).misfit).toBe(true);
    // The share that is named lies between those that are surely and possibly below the place.
    const { values, upper } = inspected(1);
    const { relation, x, dataShare } = check("lognormal", { values, upper }).departure;
    const below = relation.endsWith("below") ? dataShare : 1 - dataShare;
    expect(below).toBeGreaterThan(upper.filter((high) => high <= x).length / values.length);
    expect(below).toBeLessThan(values.filter((low) => low < x).length / values.length);
  });

  test("counts: few false alarms, and overdispersion is caught", () => {
    expect(
      share(120, (seed) => check("poisson", { values: drawFrom("poisson", { rate: 2 }, 40, seed) }, seed).misfit),
    ).toBeLessThan(0.09);
    expect(check("poisson", { values: drawFrom("negative-binomial", { size: 1, mean: 4 }, 80, 1) }).misfit).toBe(true);
    expect(check("bernoulli", { values: Float64Array.of(1, 0), weights: Float64Array.of(3, 197) })).toEqual({
      misfit: false,
      p: 1,
    });
  });

  test("rounding in a large sample is not a misfit", () => {
    expect(
      share(20, (seed) => check("normal", { values: normals(20_000, seed).map(Math.round) }, seed).misfit),
    ).toBeLessThan(0.2);
  });

  test("it says where the misfit is", () => {
    const values = normals(2000, 1).map((z, i) => Math.exp(3 + 0.4 * z + (i % 25 ? 0 : 4)));
    const { departure } = check("lognormal", { values });
    expect(departure.relation).toBe("at or above");
    expectNear(departure.dataShare, values.filter((x) => x >= departure.x).length / 2000, 1e-9);
    expect(departure.modelShare).toBeLessThan(departure.dataShare / 10);
  });
});

test.each([false, true])("simulated counts are left-censored as the real ones were (exclusive: %s)", (exclusive) => {
  const data = dataset([-Infinity, -Infinity, 3], { upper: Float64Array.of(2, 2, 3), exclusive });
  const recorded = recorder(data.asCounts, 0, seededRandom(1))(Float64Array.of(1, 2, 3));
  expect([...recorded.values]).toEqual([-Infinity, exclusive ? 2 : -Infinity, 3]);
  expect(recorded.upper[0]).toBe(exclusive ? 1 : 2);
});

describe("model-free quantiles", () => {
  const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);

  test("the median of 100 values lies between the 40th and the 61st", () => {
    expect(modelFreeQuantile(dataset(upTo(100)), 0.5, 0.95)).toEqual({ estimate: 50.5, interval: [40, 61] });
  });

  test("too few values leave an end open", () => {
    // 0.99³⁶⁷ is above 0.025, and 0.99³⁶⁸ below.
    expect(modelFreeQuantile(dataset(upTo(367)), 0.99, 0.95).interval[1]).toBe(Infinity);
    expect(modelFreeQuantile(dataset(upTo(368)), 0.99, 0.95).interval[1]).toBe(368);
  });

  test("a large sample gives its exact order statistic", () => {
    const values = normals(100_001, 3);
    expect(modelFreeQuantile(dataset(values), 0.9, 0.95).estimate).toBe(values.toSorted()[90_000]);
  });

  test("with censoring it is the Kaplan–Meier quantile, or infinite", () => {
    const data = dataset([1, 2, 3, 4], { upper: Float64Array.of(1, Infinity, 3, Infinity) });
    expect([0.2, 0.5, 0.7].map((p) => modelFreeQuantile(data, p, 0.95).estimate)).toEqual([1, 3, Infinity]);
  });
});

describe("the data's own quantile from bounds", () => {
  test("runs between the order statistics of the lower and the upper bounds", () => {
    // For the median of 20 values, the 95% interval runs from the 6th to the 15th.
    const lower = Array.from({ length: 20 }, (_, i) => i + 1);
    const data = dataset(lower.with(0, -Infinity), {
      upper: Float64Array.from(lower, (x) => (x < 19 ? x + 2.5 : Infinity)),
    });
    expect(modelFreeQuantile(data, 0.5, 0.95).interval).toEqual([6, 17.5]);
  });

  test("holds the truth when each unit is inspected at its own times", () => {
    const holds = (seed) => {
      const random = seededRandom(seed);
      const values = normals(100, 500 + seed).map((x) => x - 2 * random());
      const [low, high] = modelFreeQuantile(dataset(values, { upper: values.map((x) => x + 2) }), 0.5, 0.95).interval;
      return low <= 0 && high >= 0;
    };
    expect(share(60, holds)).toBeGreaterThan(0.94);
  });
});

test("Turnbull's estimate maximises the likelihood", () => {
  // (0, 1], (0, 1], (2, 3] and (0, 3] give a²b(a + b), which is greatest at a = 2/3.
  const { mass, bounds } = empiricalOf(dataset([0, 0, 2, 0], { upper: Float64Array.of(1, 1, 3, 3) }));
  expect(bounds).toEqual([
    [0, 1],
    [2, 3],
  ]);
  expectNear(mass.w[0] / 4, 2 / 3, 1e-6);
});

describe.each([
  ["wide", 1, 0],
  ["narrow", 1e-4, 0],
  ["far from zero", 1, 1e6],
])("very many distinct intervals, %s", (_, width, offset) => {
  // Each standard normal value is known only to lie in a cell of a grid of its own.
  const random = seededRandom(3);
  const sorted = normals(60_000, 4).sort();
  const cells = Array.from(normals(60_000, 4), (x) => {
    const [length, start] = [width * (0.2 + random()), -10 * random()];
    const lower = offset + start + length * Math.floor((x - start) / length);
    return [lower, lower + length];
  });
  const data = dataset(
    cells.map(([lower]) => lower),
    { upper: Float64Array.from(cells, ([, upper]) => upper) },
  );

  test("give an estimate with the true quantiles", () => {
    expectNear(totalWeight(empiricalOf(data).mass), 60_000, 1e-3);
    for (const [p, z] of [
      [0.01, -2.3263],
      [0.25, -0.6745],
      [0.5, 0],
      [0.9, 1.2816],
    ]) {
      const { estimate, interval } = modelFreeQuantile(data, p, 0.99);
      expectNear(estimate - offset, z, 0.06);
      expectNear(estimate - offset, sorted[Math.ceil(60_000 * p) - 1], 1.2 * width + 1e-9);
      expect(interval[0] - offset).toBeLessThan(z);
      expect(interval[1] - offset).toBeGreaterThan(z);
      expect(interval[1] - interval[0]).toBeLessThan(width + 0.1);
    }
  });

  test("pass the check of the true model, and fail that of another", () => {
    expect(["normal", "logistic"].map((id) => checkFit(fitModel(findModel(id), data)).misfit)).toEqual([false, true]);
  });
});

describe("independence", () => {
  const kindOf = (values) => dependenceOf(dataset(values))?.kind;

  test.each(["normal", "lognormal", "poisson", "bernoulli"])("independent %s values rarely raise an alarm", (id) => {
    expect(share(300, (seed) => kindOf(drawFrom(id, truths[id].at(-1), 30 + seed, seed)))).toBeLessThan(0.025);
  });

  test("a trend, a warm-up and autocorrelation are told apart", () => {
    const noise = normals(300, 1);
    let last = 0;
    expect(kindOf(noise.map((z, i) => z + i / 150))).toBe("trend");
    expect(dependenceOf(dataset(noise.map((z, i) => z + (i < 12 ? 6 : 0))))).toEqual({
      kind: "warm-up",
      count: 12,
      direction: "higher",
    });
    expect(kindOf(noise.map((z) => (last = 0.7 * last + z)))).toBe("autocorrelation");
  });

  test("sorted input is no alarm", () => {
    expect([normals(300, 1).sort(), normals(300, 1).sort().reverse()].map(kindOf)).toEqual([undefined, undefined]);
  });
});

test("2,995 clean runs show a rate under 0.1%", () => expect(cleanRunsNeeded(0.001, 0.95)).toBe(2995));

/** The models that are special or limiting cases of another. */
const CASES = {
  "negative-binomial": ["poisson", "geometric"],
  "beta-binomial": ["binomial"],
  gamma: ["exponential", "normal"],
  weibull: ["exponential", "rayleigh"],
  "student-t": ["normal", "cauchy"],
  gev: ["gumbel"],
  "generalized-pareto": ["exponential"],
};
const regular = models.filter(
  ({ onRequest, parameters }) => !onRequest && parameters.every(({ irregular }) => !irregular),
);

test.each(regular)("500 values from the $id put it first or tied, 9 times in 10", (model) => {
  const [truth] = truths[model.id];
  const accepted = [model.id, ...(CASES[model.id] ?? [])];
  const isNamed = (seed) =>
    rankModels(dataset(drawFrom(model.id, truth, 500, seed)), { fix: constantOf(model.id, truth) }).fits.some(
      ({ fitted, tied }) => tied && accepted.includes(fitted.model.id),
    );
  expect(share(10, isNamed)).toBeGreaterThanOrEqual(0.9);
});

test.each([[[980, 1100, 950]], [[10.5, 12.5, 11.5, 9.5]]])("the default for %j is the normal", (values) => {
  expect(rankModels(dataset(values)).fits[0].fitted.model.id).toBe("normal");
});

test("on many distinct intervals, a mixture can win the ranking, and the models with kinks are left out", () => {
  const values = normals(300, 1).map((x, i) => x + 8 * (i % 2));
  const { fits, excluded } = rankModels(dataset(values, { upper: values.map((x) => x + 0.5) }));
  expect(fits[0].fitted.model.id).toBe("normal-mixture");
  expect(excluded.find(({ model }) => model.id === "uniform").reason).toMatch(/100 distinct intervals/);
});

test("a model that scores better than one named as fitting as well is named too, and only eligible ones have weight", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { fits } = rankModels(dataset(drawFrom("weibull", { shape: 1.3, scale: 10 }, 20, seed)));
    const eligible = fits.filter(({ ineligible }) => !ineligible).sort((a, b) => a.behind - b.behind);
    expect(eligible.map(({ tied }) => Number(tied)).join("")).toMatch(/^1+0*$/);
    expectNear(
      eligible.reduce((sum, { weight }) => sum + weight, 0),
      1,
      1e-12,
    );
  }
});
