import { describe, expect, test } from "vitest";
import { completed } from "../../../src/engine/math/stepwise";
import {
  jacobianOf,
  informationCurve,
  informationReport,
  judgeValue,
  labelsFor,
  relabel,
  scoreCurve,
  waldEllipse,
  waldOf,
  weighAgainst,
} from "../../../src/engine/theory";
import { BULBS, CENSORED, fitOf, near, THREE_IN_TWELVE } from "./helpers";

const exponential = fitOf("exponential", BULBS);
const normal = fitOf("normal", BULBS);
const RATE = 5 / 5100;
/** Σ(x − x̄)² of the bulbs. */
const SQUARES = 13_800;

describe("the score and the quadratic", () => {
  test("the score is the derivative of the profile", () => {
    const { x, y } = scoreCurve(exponential, "rate", 0.01);
    x.forEach((rate, i) => expect(y[i]).toBeCloseTo(5 / rate - 5100, 4));
    const mean = scoreCurve(normal, "mean", 0.01);
    mean.x.forEach((mu, i) => expect(mean.y[i]).toBeCloseTo((25 * (1020 - mu)) / (SQUARES + 5 * (1020 - mu) ** 2), 7));
    const max = scoreCurve(fitOf("uniform", BULBS), "max", 0.01);
    max.x.forEach((b, i) => near(max.y[i], -5 / (b - 950), 1e-4));
    expect(Math.min(x.length, mean.x.length, max.x.length)).toBeGreaterThan(100);
  });

  test("the Wald interval is the estimate ± z standard errors, where there is one", () => {
    const { interval } = waldOf(exponential, "rate", Math.exp(-2), 0.01)!;
    near(interval[0], RATE * (1 - 2 / Math.sqrt(5)));
    expect(waldOf(fitOf("uniform", BULBS), "max", 0.1, 0.01)).toBeUndefined();
  });

  test("the ellipse is a level set of the observed quadratic form", () => {
    const gamma = fitOf("gamma", [1, 2, 4, 7, 3]);
    const [[a, b], [, c]] = informationReport(gamma).observed.total;
    const { x, y } = waldEllipse(gamma, "shape", "rate", 0.125)!;
    const [x0, y0] = [(x[0] + x[80]) / 2, (y[0] + y[80]) / 2];
    near(x0 / y0, 3.4);
    x.forEach((_, i) =>
      near(a * (x[i] - x0) ** 2 + 2 * b * (x[i] - x0) * (y[i] - y0) + c * (y[i] - y0) ** 2, 2 * Math.log(8)),
    );
  });
});

describe("the ordering", () => {
  test("3 in 12 against one half", () => {
    const fitted = fitOf("bernoulli", THREE_IN_TWELVE);
    const half = judgeValue(fitted, "p", 0.5);
    near(half.ratio!.statistic, 2 * (3 * Math.log(0.5) + 9 * Math.log(1.5)));
    near(half.score!.statistic, 3);
    near(half.wald!.statistic, 4);
    near(Math.exp(half.wald!.logP), 0.04550026);
    expect(half.inRegion).toBe(true);
    expect(judgeValue(fitted, "p", 0.5, { k: 0.25 }).inRegion).toBe(false);
    near(weighAgainst(fitted, "p", half, 0.1).logRatio, 3 * Math.log(5) + 9 * Math.log(5 / 9));
    expect(() => judgeValue(fitted, "p", 2)).toThrow("p cannot be 2");
  });

  test("a normal mean has the t test's p-value, and a score test at the restricted variance", () => {
    const { p, score } = judgeValue(normal, "mean", 1020 + 2.776445 * Math.sqrt(SQUARES / 20));
    near(p, 0.05, 1e-5);
    near(score!.statistic, (5 * 2.776445 ** 2) / (4 + 2.776445 ** 2));
  });

  test("a value has one likelihood ratio and score test under any label, or with a parameter held", () => {
    const gamma = fitOf("gamma", BULBS, { fix: { shape: 1 } });
    for (const [fitted, text, value] of [
      [exponential, "mean", 2040],
      [exponential, "rate", 1 / 2040],
      [gamma, "rate", 1 / 2040],
    ] as const) {
      const { logRelative, score } = judgeValue(fitted, text, value);
      near(logRelative, 5 * (Math.log(0.5) + 0.5));
      near(score!.statistic, 5 / 4);
    }
    near(judgeValue(fitOf("exponential", CENSORED.values, CENSORED), "rate", 0.001).score!.statistic, 1500 ** 2 / 3e6);
  });

  test("nothing underflows with a billion observations", () => {
    const { logRelative, ratio } = judgeValue(fitOf("bernoulli", [0, 1], { weights: [7e8, 3e8] }), "p", 0.5);
    near(logRelative, -1e9 * (0.7 * Math.log(1.4) + 0.3 * Math.log(0.6)));
    near(ratio!.logP, logRelative);
  });

  test("off the regular case only the calibrated test is given", () => {
    const judged = judgeValue(fitOf("uniform", BULBS, { fix: { min: 0 } }), "max", 2200);
    near(judged.p, 1 / 32);
    expect(judged.wald ?? judged.score ?? judged.ratio).toBeUndefined();
    expect(judgeValue(fitOf("uniform", BULBS), "max", 1000)).toMatchObject({ logRelative: -Infinity, p: 0 });
  });
});

describe("relabelling", () => {
  test("regions map exactly, information by the Jacobian, and Wald intervals do not", () => {
    expect(labelsFor(exponential, "rate")[0]).toEqual({ formula: "1/rate", name: "mean" });
    expect(labelsFor(normal, "sd")[0]).toEqual({ formula: "sd^2", name: "variance" });
    const { before, after, jacobian, carried } = relabel(exponential, "rate", "1/rate", { k: Math.exp(-2) }, 0.01);
    near(after.estimate.interval[0], 1 / before.estimate.interval[1]);
    near(jacobian, -(RATE ** 2));
    near(after.information, 5 / 1020 ** 2);
    near(after.wald!.interval[1], 1020 * (1 + 2 / Math.sqrt(5)));
    near(carried![1], 1020 / (1 - 2 / Math.sqrt(5)));
    expect(relabel(exponential, "rate", "log(rate)", { k: 0.01 }, 0.001).carried).toBeUndefined();
  });
});

describe("information", () => {
  test("exponential n/λ², and Bernoulli 4.7619 per observation at 0.3", () => {
    near(informationReport(exponential).expected!.total[0][0], 5 / RATE ** 2);
    const bernoulli = fitOf("bernoulli", [0, 1], { weights: [70, 30] });
    near(informationReport(bernoulli).observed.perObservation[0][0], 4.7619, 1e-5);
    const { x, y } = completed(informationCurve(bernoulli, "p"));
    expect(x.length).toBeGreaterThan(50);
    x.forEach((p, i) => near(y[i], 1 / (p * (1 - p))));
  });

  test("normal in (μ, σ²) with σ² = 144 and n = 25", () => {
    const fitted = fitOf("normal", [88, 112], { weights: [12.5, 12.5] });
    const { expected, orthogonal } = informationReport(fitted, [1, jacobianOf(fitted, "sd", "sd^2")]);
    expected!.total.flat().forEach((entry, i) => near(entry, [0.173611, 0, 0, 0.000602816][i], 2e-6));
    expected!.errors.forEach((error, i) => near(error, [2.4, 40.729][i], 1e-5));
    expect(orthogonal).toEqual([[0, 1]]);
  });

  test("Gumbel estimates have correlation (1 − γ)/√(π²/6 + (1 − γ)²)", () => {
    const { expected, orthogonal } = informationReport(fitOf("gumbel", BULBS));
    near(expected!.correlation[0][1], 0.4227843 / Math.sqrt(Math.PI ** 2 / 6 + 0.4227843 ** 2));
    expect(orthogonal).toEqual([]);
  });

  test("censored data have only the observed, d/λ², and a nonregular fit has none", () => {
    const { observed, expected } = informationReport(fitOf("exponential", CENSORED.values, CENSORED));
    near(observed.total[0][0], 3 * 500 ** 2);
    expect(expected).toBeUndefined();
    expect(() => informationReport(fitOf("uniform", BULBS))).toThrow(/moves the support/);
  });
});
