import temml from "temml";
import { describe, expect, test } from "vitest";
import { constantOf } from "../../../bench/members";
import { findModel, models } from "../../../src/engine";
import { invert } from "../../../src/engine/math/matrix";
import { sufficiencyOf } from "../../../src/engine/theory";
import { memberOf, truths } from "../engine/members";
import { CENSORED, fitOf, near, ownFit } from "./helpers";

const A = [800, 900, 1000, 1100, 1200];
const B = [950, 950, 1000, 1050, 1050];
const valuesOf = (fitted) => (sufficiencyOf(fitted) as { statistics }).statistics.map(({ value }) => value);

test("two samples with one total have one exponential likelihood, and two normal ones", () => {
  const at = (id, values, fix) => fitOf(id, values, { fix }).logLikelihood;
  for (const sample of [A, B]) expect(valuesOf(fitOf("exponential", sample))).toEqual([5000]);
  for (const rate of [1e-4, 3e-3]) near(at("exponential", A, { rate }), at("exponential", B, { rate }), 1e-12);
  expect(valuesOf(fitOf("normal", A))).toEqual([5000, 5_100_000]);
  expect(valuesOf(fitOf("normal", B))).toEqual([5000, 5_010_000]);
  near(at("normal", B, { mean: 1000, sd: 100 }) - at("normal", A, { mean: 1000, sd: 100 }), 4.5);
});

test("holding, weights and censoring change the statistic", () => {
  expect(sufficiencyOf(fitOf("weibull", A)).kind).toBe("ordered");
  expect(valuesOf(fitOf("weibull", A, { fix: { shape: 2 } }))).toEqual([5_100_000]);
  expect(valuesOf(fitOf("normal", A, { fix: { mean: 1000 } }))).toEqual([100_000]);
  expect(valuesOf(fitOf("poisson", [0, 1, 4], { weights: [5, 3, 2] }))).toEqual([11]);
  expect(valuesOf(fitOf("exponential", CENSORED.values, CENSORED))).toEqual([3, 1500]);
  expect(sufficiencyOf(fitOf("normal", CENSORED.values, CENSORED)).kind).toBe("partial");
  expect(sufficiencyOf(fitOf("normal", A, { resolution: 100 })).kind).toBe("bounds");
});

const cases = models.flatMap(({ id, parameters }) =>
  [undefined, ...(parameters.length === 2 ? parameters.map(({ name }) => name) : [])].map((held) => ({ id, held })),
);

describe.each(cases)("$id holding $held", ({ id, held }) => {
  const truth = truths[id][0];
  const fixed = { ...constantOf(id, truths[id][0]), ...(held && { [held]: truth[held] }) };
  const member = memberOf(id, truth);
  const moved = Object.entries(truth).map(([name, value], i) => [
    name,
    fixed[name] ?? (name === "min" ? 0.9 * value : value * (1.07 + i / 20) + 0.01),
  ]);
  const other = memberOf(id, Object.fromEntries(moved));
  const logRatio = (x) => Math.log(other.density(x) / member.density(x));
  const xs = [...new Set([0.02, 0.2, 0.45, 0.6, 0.8, 0.9, 0.97, 0.995].map(member.quantile))];
  const factors = findModel(id).sufficient!(fixed);

  /** How far the log ratio is from a + Σ bⱼ·tⱼ(x). At 0, a sample's ratio depends on it only through n and Σ tⱼ. */
  function misfit(terms) {
    const rowOf = (x) => [1, ...terms.map((term) => term(x))];
    const basis = xs.slice(0, terms.length + 1);
    const weights = invert(basis.map(rowOf)).map((row) => row.reduce((sum, a, i) => sum + a * logRatio(basis[i]), 0));
    return Math.max(...xs.map((x) => Math.abs(rowOf(x).reduce((sum, t, i) => sum + t * weights[i], -logRatio(x)))));
  }

  test("the likelihood ratio depends on the data through the statistic, and through all of it", () => {
    if (!factors) return expect(misfit([(x) => x, (x) => x * x])).toBeGreaterThan(1e-6);
    const sums = factors.statistics.filter(({ combine, about }) => combine === "sum" && (!held || about !== held));
    const terms = sums.map(({ term }) => term);
    expect(misfit(terms)).toBeLessThan(1e-8);
    for (const term of terms) expect(misfit(terms.filter((kept) => kept !== term))).toBeGreaterThan(1e-6);
  });
});

test.each(models)("the formulas of $id typeset", ({ id, textbook }) => {
  const { g = "", h = "", statistics = [] } = sufficiencyOf(ownFit(id)) as { g?; h?; statistics? };
  for (const tex of [g, h, ...statistics.map(({ definition }) => definition), ...Object.values(textbook ?? {})])
    expect(temml.renderToString(tex, { throwOnError: true })).toContain("<math");
});
