import { expect, test } from "vitest";
import { estimateOf } from "../../../src/engine";
import { observationsNeeded, precisionOf } from "../../../src/engine/theory";
import { BULBS, CENSORED, fitOf, near } from "./helpers";

test("ten times the data is √10 times as precise, and ±5% of an exponential takes (1.96/0.05)² values", () => {
  for (const text of ["rate", "mean", "quantile(0.1)"]) {
    const precision = precisionOf(fitOf("exponential", BULBS), text);
    near(precision.halfWidthAt(5) / precision.halfWidthAt(50), Math.sqrt(10));
    expect(observationsNeeded(precision, { relative: 0.05 })).toBe(1537);
  }
});

test("a normal mean follows Student's interval", () => {
  // t(0.975, 4) = 2.776445 and s² = 3450.
  near(precisionOf(fitOf("normal", BULBS), "mean").halfWidthAt(5), 2.776445 * Math.sqrt(3450 / 5));
});

test("with three events in five units, it takes 5/3 as many units", () => {
  const precision = precisionOf(fitOf("exponential", CENSORED.values, CENSORED), "rate");
  expect(observationsNeeded(precision, { relative: 0.05 })).toBe(Math.ceil((5 / 3) * (1.959964 / 0.05) ** 2));
});

test("with censoring, the degrees of freedom are those of the interval itself", () => {
  // Three events and two units that outlast them make m = 5 and ν = 4, and t(0.975, 4) = 2.776445.
  const fitted = fitOf("normal", CENSORED.values, CENSORED);
  const { standardError } = estimateOf(fitted, "mean");
  near(precisionOf(fitted, "mean").halfWidthAt(5), 2.776445 * Math.sqrt(5 / 4) * standardError);
});

test("an end of the support narrows as 1/n, and a boundary is refused", () => {
  const precision = precisionOf(fitOf("uniform", BULBS), "max");
  near(precision.halfWidthAt(5) / precision.halfWidthAt(50), 10);
  expect(() => precisionOf(fitOf("bernoulli", [0, 0, 0]), "p")).toThrow(/no standard error.*edge/);
});
