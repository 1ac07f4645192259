import { describe, expect, test } from "vitest";
import { completed } from "../../../src/engine/math/stepwise";
import {
  experimentOn,
  findingsOf,
  inSequence,
  memberAt,
  sliceCurve,
  sliceOf,
  stageOf,
  stageSizes,
  stoppingRules,
} from "../../../src/engine/theory";
import { BULBS, fitOf, near, THREE_IN_TWELVE } from "./helpers";

const exponential = fitOf("exponential", BULBS);

describe("probability against likelihood", () => {
  const area = (fitted, name, x?) => Math.exp(completed(sliceCurve(sliceOf(fitted, name, x))).logArea);

  test("the area under a likelihood is whatever it is", () => {
    near(area(exponential, "rate", 1050), 1 / 1050 ** 2);
    near(area(exponential, "rate"), 120 / 5100 ** 6);
    near(area(fitOf("bernoulli", THREE_IN_TWELVE), "p"), 1 / (13 * 220));
    near(area(fitOf("bernoulli", [0], { weights: [200] }), "p"), 1 / 201);
    near(area(fitOf("normal", BULBS), "mean", 1050), 1);
    near(area(fitOf("uniform", BULBS, { fix: { min: 0 } }), "max"), 1100 ** -4 / 4);
    expect(area(fitOf("normal", BULBS), "sd", 1050)).toBe(Infinity);
  });

  test("both readings are one function", () => {
    const { density, logLikelihood } = memberAt(sliceOf(exponential, "rate", 1050), 0.002);
    density.x.forEach((x, i) => near(density.y[i], 0.002 * Math.exp(-0.002 * x)));
    near(density.y[density.x.indexOf(1050)], Math.exp(logLikelihood));
  });
});

describe("data accumulating", () => {
  test("each stage is the fit of the first values", () => {
    expect(stageSizes(60)).toEqual([1, 2, 3, 4, 5, 10, 20, 50, 60]);
    const sequence = inSequence(exponential.data, false);
    near(stageOf(exponential, sequence, 2, "rate", {}).estimate!.estimate, 1 / 1000);
    near(stageOf(exponential, sequence, 4, "rate", {}).estimate!.standardError, 2 / 4050);
    expect(stageOf(fitOf("normal", BULBS), sequence, 1, "mean", {}).problem).toMatch(/1020/);
  });

  test("frequencies are unpacked and shuffled", () => {
    const { values } = inSequence(fitOf("poisson", [0, 3], { weights: [50, 50] }).data, false);
    expect(values.filter((x) => x === 3)).toHaveLength(50);
    expect(new Set(values.subarray(0, 20)).size).toBe(2);
    expect(inSequence(fitOf("poisson", [1, 2, 3, 4, 5, 6]).data, false).values).not.toEqual(
      Float64Array.of(1, 2, 3, 4, 5, 6),
    );
    expect(() => inSequence(fitOf("poisson", [0, 3], { weights: [1.5, 2] }).data, false)).toThrow(/whole numbers/);
  });
});

describe("repeating the experiment", () => {
  function run(fitted, name, truth, size, repeats = 2000) {
    const experiment = experimentOn(fitted, { name, truth, size, seed: 1 });
    return findingsOf(experiment, Array.from({ length: repeats }, experiment.next), { level: 0.95 }, 0.95);
  }
  const agrees = ({ value, error }, expected) => expect(Math.abs(value - expected)).toBeLessThan(3.5 * error);

  test("exponential: the score has mean 0 and variance n/λ², and the estimate mean nλ/(n − 1)", () => {
    const { score, information, estimates, bound } = run(exponential, "rate", 0.002, 10);
    agrees(score.mean, 0);
    agrees(score.variance, 2.5e6);
    near(information, 2.5e6);
    near(bound!.sd, 0.002 / Math.sqrt(10));
    agrees(estimates.mean, 0.02 / 9);
    agrees(estimates.sd, 0.02 / 9 / Math.sqrt(8));
    expect(run(exponential, "rate", 0.002, 10, 20)).toEqual(run(exponential, "rate", 0.002, 10, 20));
  });

  test("normal mean at n = 5: the coverages are those of Student's t", () => {
    const { chosen, usual, wald, best } = run(fitOf("normal", BULBS), "mean", 1020, 5).coverage;
    agrees(chosen, 0.95);
    // P(|t₄| ≤ t) = u(3 − u²)/2 with u = t/√(4 + t²); u² is 1 − e^(−z²/5) for the usual k, and z²/(5 + z²) for Wald.
    const covered = (u2) => (Math.sqrt(u2) * (3 - u2)) / 2;
    agrees(usual, covered(1 - Math.exp(-3.841459 / 5)));
    agrees(wald, covered(3.841459 / 8.841459));
    agrees({ ...best!, value: covered(1 - best!.k ** 0.4) }, 0.95);
  });

  test("uniform: the score is the constant −n/θ, there is no bound, and k covers 1 − k", () => {
    const { score, information, bound, coverage } = run(fitOf("uniform", BULBS, { fix: { min: 0 } }), "max", 1100, 5);
    near(score.mean.value, -5 / 1100);
    expect(score.variance.value).toBeLessThan(1e-12);
    near(information, -5 / 1100 ** 2, 0.02);
    expect(bound ?? coverage.wald).toBeUndefined();
    agrees(coverage.usual, 1 - 0.1465);
  });

  test("censoring at a fixed time is repeated, and the information is n·F(c)/λ²", () => {
    const fitted = fitOf("exponential", [100, 200, 300, 300], { upper: [100, 200, Infinity, Infinity] });
    const { score, information } = run(fitted, "rate", 0.002, 40, 1000);
    const expected = (40 * -Math.expm1(-0.6)) / 0.002 ** 2;
    near(information, expected, 0.02);
    agrees(score.variance, expected);
  });

  test("counts below a limit, and values in intervals, keep the identities", () => {
    const counts = fitOf("poisson", [-Infinity, -Infinity, 3, 4, 6], { upper: [2, 2, 3, 4, 6] });
    const grouped = fitOf("exponential", [0, 1, 2], { upper: [1, 2, Infinity], weights: [5, 3, 2] });
    for (const fitted of [counts, grouped]) {
      const { score, information } = run(fitted, "rate", fitted === counts ? 3 : 0.7, 30, 400);
      agrees(score.mean, 0);
      agrees(score.variance, information);
    }
  });

  test("a truth on the edge is refused", () => {
    expect(() => run(fitOf("bernoulli", [0, 0]), "p", 0, 2)).toThrow(/strictly between 0 and 1/);
  });
});

describe("the likelihood principle", () => {
  test("3 in 12", () => {
    const { fixedTrials, stopped, ratio } = stoppingRules(fitOf("bernoulli", THREE_IN_TWELVE), 0.5);
    near(Math.exp(fixedTrials.logWays), 220);
    near(Math.exp(stopped.logWays), 55);
    expect(ratio).toBe(4);
    near(Math.exp(fixedTrials.logP), 299 / 4096);
    near(Math.exp(stopped.logP), 67 / 2048);
    stopped.likelihood.x.forEach((p, i) => near(stopped.likelihood.y[i], 55 * p ** 3 * (1 - p) ** 9));
  });

  test("other data: mirrored, as counts, without a success, and not trials at all", () => {
    near(Math.exp(stoppingRules(fitOf("binomial", [9], { fix: { trials: 12 } }), 0.5).stopped.logP), 67 / 2048);
    near(Math.exp(stoppingRules(fitOf("geometric", [2, 3, 4]), 0.5).stopped.logP), 67 / 2048);
    near(Math.exp(stoppingRules(fitOf("bernoulli", [0, 0, 0]), 0.2).stopped.logP), 0.8 ** 3);
    expect(() => stoppingRules(exponential, 0.5)).toThrow(/successes and failures/);
  });
});
