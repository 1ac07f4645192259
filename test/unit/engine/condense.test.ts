// Speed may cost no accuracy: results from the condensed sample must match those from every value.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { constantOf, MEMBERS } from "../../../bench/members";
import { fit } from "../../../src";
import { Dataset, findModel, fitModel, models, summarize } from "../../../src/engine";
import { sumOf } from "../../../src/engine/data/points";
import { forEachNode, momentsOf, nodeCount } from "../../../src/engine/math/cubature";
import { seededRandom } from "../../../src/engine/math/random";
import { hasKinks, supportOf } from "../../../src/engine/models/kit/model";
import { drawFrom, truths } from "./members";
import { expectNear, expectRelative, expectSameEstimate } from "./near";

class Uncondensed extends Dataset {
  groups() {
    return super.groups("full");
  }
}

function expectAgreement(model, sample, fix) {
  const quick = summarize(fitModel(model, new Dataset(sample), fix));
  const exact = summarize(fitModel({ ...model, shortcut: undefined }, new Uncondensed(sample), fix));
  expect(quick.status).toBe(exact.status);
  expectRelative(quick.logLikelihood, exact.logLikelihood, 1e-8);
  for (const name in exact.parameters) expectSameEstimate(quick.parameters[name], exact.parameters[name], 1e-4, name);
}

const N = 3500;

describe.each(models)("$id", (model) => {
  const [truth] = truths[model.id].slice(-1);
  const values = drawFrom(model.id, truth, N, 11);
  const fix = constantOf(model.id, truth);
  const sorted = values.toSorted();
  const isBounded = ["bernoulli", "binomial", "beta-binomial", "beta", "von-mises"].includes(model.id);

  test("its own data", () => expectAgreement(model, { values }, fix));

  test("heavy ties and weights", () => {
    const tied = values.map((x, i) => (i % 5 === 0 ? sorted[N * 0.4] : x));
    expectAgreement(model, { values: tied, weights: values.map((_, i) => 1 + (i % 3)) }, fix);
  });

  test("censoring", () => {
    const limits = drawFrom(model.id, truth, N, 12).map((limit, i) => (i % 4 ? Infinity : limit));
    const upper = values.map((x, i) => (x > limits[i] ? Infinity : x));
    expectAgreement(model, { values: values.map((x, i) => Math.min(x, limits[i])), upper }, fix);
  });

  if (model.kind === "measurements" && !hasKinks(model))
    test("distinct intervals", () => {
      const random = seededRandom(17);
      const widths = values.map(() => (0.1 + random()) * (sorted[N * 0.7] - sorted[N * 0.3]));
      const lower = values.map((x, i) => x - random() * widths[i]);
      const sample = { values: lower, upper: lower.map((low, i) => low + widths[i]) };
      expect(new Dataset(sample).groups().between.w.length).toBeLessThan(N / 2);
      expectAgreement(model, sample, fix);
      // Only intervals within the support are condensed.
      const { min, max } = supportOf(model, Object.values(fix)[0]);
      const within = { values: lower.map((x) => Math.max(x, min)), upper: sample.upper.map((x) => Math.min(x, max)) };
      if (min > -Infinity) expectAgreement(model, within, fix);
    });

  if (isBounded) return;
  if (model.parameters.length < 5)
    test("an outlier", () => expectAgreement(model, { values: values.with(5, 1e5 * sorted[N - 1]) }, fix));
  if (model.kind === "measurements")
    test("a large offset", () =>
      expectAgreement(model, { values: values.map((x) => x + 1e9) }, model.constant ? { threshold: 1e9 } : {}));
});

test.each(["gamma", "weibull", "lognormal", "log-logistic", "pareto", "beta", "generalized-pareto"])(
  "%s over a hundred decades",
  (id) => {
    const values = drawFrom("beta", { alpha: 0.03, beta: 2 }, N, 13);
    expectAgreement(findModel(id), { values }, {});
  },
);

test("a narrow component that one bin could hide is still found", () => {
  const values = drawFrom("normal-mixture", { weight: 0.9, mean1: 0, sd1: 1, mean2: 1.5, sd2: 0.004 }, 20_000, 14);
  expectAgreement(findModel("normal-mixture"), { values }, {});
});

test("condensing keeps the extremes and the sums of smooth functions", () => {
  const values = drawFrom("lognormal", { meanlog: 0, sdlog: 1 }, 200_000, 15);
  const { exact } = new Dataset({ values }).groups();
  expect(exact.x.length).toBeLessThan(400);
  expect([exact.x[0], exact.x.at(-1)]).toEqual([values.toSorted()[0], values.toSorted().at(-1)]);
  for (const f of [() => 1, Math.sqrt, (x) => x ** 3, Math.log1p])
    expectRelative(
      sumOf(exact, f),
      values.reduce((sum, x) => sum + f(x), 0),
      1e-9,
    );
});

test("a large lognormal sample, also as a view into a longer array, gets the mean and sd of its logs", () => {
  const values = drawFrom("lognormal", { meanlog: -3, sdlog: 0.8 }, 100_003, 16).subarray(3);
  const logs = values.map(Math.log);
  const mean = logs.reduce((sum, y) => sum + y) / logs.length;
  const sd = Math.sqrt(logs.reduce((sum, y) => sum + (y - mean) ** 2, 0) / logs.length);
  const data = new Dataset({ values });
  expect(findModel("lognormal").shortcut(data).x).toHaveLength(2);
  const { meanlog, sdlog } = summarize(fitModel(findModel("lognormal"), data)).parameters;
  expectRelative(meanlog.estimate, mean, 1e-11);
  expectRelative(sdlog.estimate, sd, 1e-11);
});

const WIDTHS = {
  "near the limit of narrowness": (_, random) => 0.0014 * (0.2 + random()),
  "wider than the data": (_, random) => 5 * (0.5 + random()),
  "all of one width": () => 0.5,
  "of any width": (_, random) => -Math.log(random()),
  "too narrow to round": (i, random) => (i % 2 ? 1e-13 : 1) * (1 + random()),
};

describe.each(["normal", "gamma", "gev", "cauchy"])("%s on intervals", (id) =>
  test.each(Object.keys(WIDTHS))("%s", (design) => {
    const values = drawFrom(id, MEMBERS[id], 2000, 18);
    const [sorted, random] = [values.toSorted(), seededRandom(19)];
    const widths = values.map((_, i) => WIDTHS[design](i, random) * (sorted[1500] - sorted[500]));
    const lower = values.map((x, i) => Math.max(id === "gamma" ? 0 : -Infinity, x - random() * widths[i]));
    const weights = values.map((_, i) => 1 + (i % 5));
    expectAgreement(findModel(id), { values: lower, upper: lower.map((low, i) => low + widths[i]), weights }, {});
  }),
);

test("the nodes of a cubature rule keep the sum of every power within its degrees", () => {
  const place = fc.double({ min: -1, max: 1, noNaN: true });
  const points = fc.array(fc.tuple(place, place, fc.integer({ min: 1, max: 9 })), { minLength: 40, maxLength: 40 });
  const degree = fc.integer({ min: 1, max: 14 });
  const property = fc.property(points, degree, degree, (points, p, q) => {
    const [a, b, w] = [0, 1, 2].map((column) => Float64Array.from(points, (point) => point[column]));
    const nodes = [];
    forEachNode(momentsOf({ a, b, w }, [p + 2, q + 1]), [p, q], (...node) => nodes.push(node));
    expect(nodes).toHaveLength(nodeCount([p, q]));
    const sum = (list, j, k) => list.reduce((total, [x, y, weight]) => total + weight * x ** j * y ** k, 0);
    for (let j = 0; j < p; j++)
      for (let k = 0; j * q + k * p < p * q; k++) expectNear(sum(nodes, j, k), sum(points, j, k), 1e-10);
  });
  fc.assert(property, { seed: 1 });
});

test("equal intervals are gathered, whatever their size and order", () => {
  const unit = fc.constantFrom(1, 0.1, 1e-200, 1e200);
  const property = fc.property(
    unit,
    fc.array(fc.tuple(fc.nat(9), fc.nat(5)), { minLength: 1, size: "large" }),
    (unit, cells) => {
      const values = Float64Array.from(cells, ([start], i) => (start || (i % 2 ? 0 : -0)) * unit);
      const upper = Float64Array.from(cells, ([start, length]) => (start + length + 1) * unit);
      const wanted = new Map();
      for (const cell of cells) wanted.set(String(cell), (wanted.get(String(cell)) ?? 0) + 1);
      expect(new Dataset({ values, upper }).parts.between.w).toEqual([...wanted.values()]);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("whole numbers are counted exactly, wherever they lie and whatever one stray value is", () => {
  const stray = fc.constantFrom(0, -0, 0.5, 1e-20, -128, -129, 383, 384, 512, 2 ** 32, 2 ** 32 + 1);
  const offset = fc.constantFrom(0, -7, 4090, 2 ** 30, 2 ** 31 - 3, 1e15);
  const property = fc.property(offset, stray, fc.nat(402), (offset, stray, place) => {
    const values = Float64Array.from({ length: 403 }, (_, i) => offset + (i === place ? stray : (i * i) % 7));
    const data = new Dataset({ values });
    const { x, w } = data.groups("full").exact;
    expect(x.flatMap((value, i) => Array(w[i]).fill(value + data.origin + 0))).toEqual(
      [...values.toSorted()].map((v) => v + 0),
    );
    expect([data.min + 0, data.max + 0]).toEqual([Math.min(...values) + 0, Math.max(...values) + 0]);
    expect(data.firstFractional).toBe(values.findIndex((value) => !Number.isInteger(value)));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each([200, 6000])("among %d intervals, a far bound that stands for ∞ gives what ∞ gives", (n) => {
  const values = drawFrom("normal", { mean: 0, sd: 1 }, n, 3);
  const lower = values.map((x, i) => x - (i % 7) / 7 - 0.01);
  const [open, ...capped] = [Infinity, 999, 1e9].map((cap) =>
    fit(lower, { model: "normal", k: 0.1, upper: values.map((x, i) => (i % 3 ? x + (i % 5) / 5 : cap)) }),
  );
  for (const { parameters } of capped)
    for (const name of ["mean", "sd"]) expectSameEstimate(parameters[name], open.parameters[name], 1e-4, name);
});
