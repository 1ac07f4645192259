import { expect, test } from "vitest";
import { modelFreeLine } from "../../../src/report/checks";
import { fitAsText } from "../../../src/report/text";

test("a fit is an aligned table that states its level, its k and what has no standard error", () => {
  const estimate = (value, standardError, interval, k) => ({
    estimate: value,
    standardError,
    interval,
    region: [interval],
    k,
    level: 0.95,
  });
  const fit = {
    model: "pareto",
    status: "nonregular",
    explanation: "The minimum moves the support.",
    n: 1200,
    logLikelihood: -12.5,
    k: 0.1465,
    level: 0.95,
    parameters: { min: estimate(10, null, [8, 10], 0.05), shape: estimate(2, 0.5, [1, 3], 0.1465) },
  };
  expect(fitAsText(fit, { label: "Pareto", censored: 3, units: { min: "h" } }).split("\n")).toEqual([
    "Pareto · n = 1,200, 3 censored",
    "        estimate   std. error   likelihood interval (95%, k = 0.1465)",
    "min     10.0 h     none         8.00 to 10.0 h                          k = 0.05",
    "shape   2.00       0.500        1.00 to 3.00",
    "Log-likelihood: −12.5000",
    "The minimum moves the support.",
  ]);
});

test("a quantile of the data alone is never stated outside its own interval", () => {
  expect(modelFreeLine("p99.9", { estimate: 1099.8, interval: [1100, Infinity] })).toMatch(
    /is beyond the data, at least 1,100/,
  );
});
