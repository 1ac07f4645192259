import { expect, test } from "vitest";
import { compareFits, Dataset, findModel, fitBoth } from "../../../src/engine";
import { findRoot } from "../../../src/engine/math/roots";
import { inCommonUnit } from "../../../src/input";
import { drawFrom } from "./members";
import { expectNear, expectRelative } from "./near";

const K = 0.1465;
const sample = (values, more = {}) => new Dataset({ values: Float64Array.from(values), ...more });
const trials = (successes, count) => sample([1, 0], { weights: Float64Array.of(successes, count - successes) });
const compare = (a, b, id, quantity, confidence = { k: K }) =>
  compareFits(fitBoth([a, b], id && findModel(id)), quantity, confidence);

/** Two Poisson totals with equal exposure: given their sum, B's is binomial with odds equal to the ratio. */
const poissonProfile = (a, b, ratio) =>
  (b && b * Math.log(((a + b) * ratio) / (1 + ratio) / b)) + (a && a * Math.log((a + b) / (1 + ratio) / a));

test("the ratio of Poisson rates has the binomial profile", () => {
  const { ratio, test: found } = compare(sample([3, 5, 4]), sample([9, 7, 11]), "poisson", "mean");
  expectRelative(ratio.estimate, 27 / 12, 1e-12);
  for (const end of ratio.interval) expectNear(poissonProfile(12, 27, end), Math.log(K), 1e-5);
  expectNear(found.statistic, -2 * poissonProfile(12, 27, 1), 1e-6);
  expectRelative(ratio.standardError, (27 / 12) * Math.sqrt(1 / 12 + 1 / 27), 1e-6);
});

test("a zero count leaves the ratio open", () => {
  const { ratio, test: found } = compare(sample([0, 0, 0]), sample([2, 1, 3]), "poisson", "rate");
  expect([ratio.estimate, ratio.interval[1], ratio.standardError]).toEqual([Infinity, Infinity, null]);
  expectNear(poissonProfile(0, 6, ratio.interval[0]), Math.log(K), 1e-5);
  expectNear(found.statistic, 12 * Math.LN2, 1e-6);
});

test("two zero counts have a difference and no ratio", () => {
  const { ratio, difference, test: found } = compare(trials(0, 200), trials(0, 100), undefined, "mean");
  expect([ratio, found.p]).toEqual([null, 1]);
  expectRelative(difference.interval[0], K ** (1 / 200) - 1, 1e-6);
  expectRelative(difference.interval[1], 1 - K ** (1 / 100), 1e-6);
});

test("censored exponential lifetimes compare as Poisson counts over their total times", () => {
  const a = sample([2, 5, 6, 7], { upper: Float64Array.of(2, 5, Infinity, Infinity) });
  const b = sample([1, 2, 3, 4, 10], { upper: Float64Array.of(1, 2, 3, 4, Infinity) });
  for (const end of compare(a, b, "exponential", "rate").ratio.interval)
    expectNear(poissonProfile(2, 4, end), Math.log(K), 1e-5);
});

test("the difference of normal means has the profile of two t likelihoods", () => {
  const [a, b] = [
    [9, 11, 10, 14, 6],
    [15, 13, 17, 15],
  ];
  const { difference } = compare(sample(a), sample(b), "normal", "mean");
  // The means are 10 and 15, and the variances 6.8 and 2.
  const height = (mean, gap) => -2.5 * Math.log1p((mean - 10) ** 2 / 6.8) - 2 * Math.log1p((mean + gap - 15) ** 2 / 2);
  for (const gap of difference.interval) {
    const best = findRoot((mean) => height(mean + 1e-6, gap) - height(mean - 1e-6, gap), {
      start: 15 - gap,
      slope: -4e-6,
      unit: 0.1,
    });
    expectNear(height(best, gap), Math.log(K), 1e-5);
  }
});

test("swapping the samples inverts the ratio", () => {
  const [a, b] = [1, 2].map((seed) => sample(drawFrom("weibull", { shape: 2, scale: 5 * seed }, 20, seed)));
  const [forth, back] = [compare(a, b, "weibull", "quantile(0.9)", {}), compare(b, a, "weibull", "quantile(0.9)", {})];
  forth.ratio.interval.forEach((end, i) => expectRelative(1 / end, back.ratio.interval[1 - i], 1e-6));
  expectRelative(forth.test.p, back.test.p, 1e-5);
});

test("the test's p-value is the level at which the interval reaches equality", () => {
  const [a, b] = [1, 2].map((seed) => sample(drawFrom("gamma", { shape: 3, rate: 1 + seed / 2 }, 12, seed)));
  const { p } = compare(a, b, "gamma", "mean", {}).test;
  const { interval } = compare(a, b, "gamma", "mean", { level: 1 - p }).ratio;
  expectNear(Math.min(...interval.map((end) => Math.abs(end - 1))), 0, 1e-4);
});

test("units are reconciled, or refused", () => {
  const seconds = { sample: { values: Float64Array.of(1.5) }, unit: "s" };
  expect(inCommonUnit({ unit: "ms" }, seconds).values).toEqual(Float64Array.of(1500));
  expect(() => inCommonUnit({ unit: "MB" }, seconds)).toThrow(/cannot be compared/);
  expect(() => inCommonUnit({}, seconds)).toThrow(/A has no unit/);
});
