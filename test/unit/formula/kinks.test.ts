import { least, sum } from "d3-array";
import { expect, test } from "vitest";
import { fit } from "../../../src";
import { drawFrom } from "../engine/members";
import { expectNear } from "../engine/near";

const N = 20_000;
const base = drawFrom("laplace", { location: 3, scale: 2 }, N, 5);

function root(f, low, high) {
  const rising = f(high) > 0;
  for (let count = 0; count < 60; count++) {
    const middle = (low + high) / 2;
    if (f(middle) > 0 === rising) high = middle;
    else low = middle;
  }
  return low;
}

test.each([
  ["plain", base],
  ["with outliers", base.map((x, i) => (i % 5000 ? x : 1e3 * x))],
  ["far from zero", base.map((x) => x + 1e7)],
  ["with ties", base.map((x) => Math.round(200 * x) / 200)],
])("a power of a distance has the estimates and the interval of all the values: %s", (_, values) => {
  const formula = "-abs((x - m)/s)^1.5 - log(2*s) - lgamma(1 + 1/1.5)";
  const { m, s } = fit(values, { formula, where: "s > 0", k: Math.exp(-2) }).parameters;
  // With S = Σ|x − m|^p, the best s is (p·S/n)^(1/p), and the profile is −(n/p)·log S.
  const distance = (from) => sum(values, (x) => Math.abs(x - from) ** 1.5);
  const [low, high] = [values[1] - 50, values[1] + 50];
  const best = root((from) => sum(values, (x) => Math.sign(x - from) * Math.abs(x - from) ** 0.5), low, high);
  const lowest = distance(best);
  const ends = [low, high].map((far) =>
    root((from) => (N / 1.5) * Math.log(distance(from) / lowest) - 2, Math.min(far, best), Math.max(far, best)),
  );
  const error = (ends[1] - ends[0]) / 4;
  expectNear(m.estimate, best, 1e-4 * error);
  ends.forEach((end, i) => expectNear(m.interval[i], end, 1e-4 * error));
  expectNear(s.estimate, ((1.5 * lowest) / N) ** (1 / 1.5), 1e-4 * s.standardError);
});

test("a kink in log x, over many decades, lies at the median", () => {
  const values = base.slice(1).map(Math.exp);
  const { m, s } = fit(values, { formula: "-abs(log(x) - m)/s - log(2*s*x)", where: "x > 0, s > 0" }).parameters;
  const median = base.slice(1).sort()[N / 2 - 1];
  expectNear(m.estimate, median, (1e-4 * 2) / Math.sqrt(N));
  expectNear(s.estimate, sum(base.slice(1), (x) => Math.abs(x - median)) / (N - 1), 1e-4 * s.standardError);
});

test("a narrow peak far from the kink is not smoothed over", () => {
  const values = [...base, ...drawFrom("normal", { mean: 9, sd: 0.05 }, 2200, 6)];
  const formula = "log(0.9*exp(-abs(x - m)/s)/(2*s) + 0.1*exp(-200*(x - 9)^2)*sqrt(200/pi))";
  const { parameters, logLikelihood } = fit(values, { formula, where: "s > 0" });
  const [m, s] = [parameters.m.estimate, parameters.s.estimate];
  const density = (x) =>
    (0.9 * Math.exp(-Math.abs(x - m) / s)) / (2 * s) + 0.1 * Math.exp(-200 * (x - 9) ** 2) * Math.sqrt(200 / Math.PI);
  expect(Math.abs(m - 3)).toBeLessThan(0.1);
  expectNear(
    logLikelihood,
    sum(values, (x) => Math.log(density(x))),
    1e-7,
  );
});

test("two kinks find a cluster each", () => {
  const values = [
    ...drawFrom("laplace", { location: 0, scale: 1 }, 100, 1),
    ...drawFrom("laplace", { location: 5, scale: 0.3 }, 100, 2),
  ];
  const formula = "log(exp(-abs(x - a))/4 + exp(-abs(x - b)/s)/(4*s))";
  const atTruth = sum(values, (x) => Math.log(Math.exp(-Math.abs(x)) / 4 + Math.exp(-Math.abs(x - 5) / 0.3) / 1.2));
  expect(fit(values, { formula, where: "s > 0, a < b" }).logLikelihood).toBeGreaterThan(atTruth);
});

test.each([1, 2, 3, 4])("with a peak at every value, the estimate is the highest of them (seed %d)", (seed) => {
  const values = drawFrom("normal", { mean: 0, sd: 1 }, 300, seed);
  const { m } = fit(values, { formula: "-abs((x - m)/s)^0.5 - log(4*s)", where: "s > 0" }).parameters;
  expectNear(
    m.estimate,
    least(values, (from) => sum(values, (x) => Math.abs(x - from) ** 0.5)),
    1e-6,
  );
  expect(m.interval.every(Number.isFinite)).toBe(true);
});
