import { sum } from "d3-array";
import { expect, test } from "vitest";
import { fit } from "../../../src";
import { drawFrom } from "../engine/members";
import { expectNear } from "../engine/near";

const gauss = (x, mean, sd) => Math.exp(-(((x - mean) / sd) ** 2) / 2) / (sd * Math.sqrt(2 * Math.PI));

/** The result has the log-likelihood of all the values, and no slope in any free parameter. */
function expectMaximum({ parameters, logLikelihood }, values, density) {
  const estimates = Object.fromEntries(Object.keys(parameters).map((name) => [name, parameters[name].estimate]));
  const height = (moved) => sum(values, (x) => Math.log(density(x, { ...estimates, ...moved })));
  expectNear(logLikelihood, height({}), 1e-3);
  for (const [name, { estimate, standardError }] of Object.entries(parameters)) {
    const [left, right] = [-1, 1].map((side) => height({ [name]: estimate + (side * standardError) / 100 }));
    expectNear((right - left) * 50, 0, 2e-4, name);
  }
}

test.each([
  [91, 2.5, "(x - 91)/2.5"],
  [1460, 1, "x - 1460"],
  [30, 0.01, "(30 - x)/0.01"],
  [3, 0.001, "1000*x - 3000"],
])("a known peak at %d with sd %d counts, however narrow", (mean, sd, z) => {
  const values = [...drawFrom("exponential", { rate: 2 / mean }, 4000, 5), ...drawFrom("normal", { mean, sd }, 100, 6)];
  const mixed = (f) => `log((1 - ${f})*r*exp(-r*x) + ${f}*exp(-(${z})^2/2)/(${sd}*sqrt(2*pi)))`;
  const density = (x, { r, f = 0.02 }) => (1 - f) * r * Math.exp(-r * x) + f * gauss(x, mean, sd);
  expectMaximum(fit(values, { formula: mixed("f"), where: "x > 0, r > 0, 0 < f < 1" }), values, density);
  expectMaximum(fit(values, { formula: mixed(0.02), where: "x > 0, r > 0" }), values, density);
});

test("a formula is not taken to follow the data's unit when only its far peak does not", () => {
  const values = [
    ...drawFrom("normal", { mean: 3, sd: 2 }, 90, 5),
    ...drawFrom("normal", { mean: 9, sd: 0.05 }, 10, 6),
  ];
  const formula = "log(0.9*exp(-((x - m)/s)^2/2)/s + 2*exp(-200*(x - 9)^2)) - log(2*pi)/2";
  const result = fit(values, { formula, where: "s > 0" });
  expectMaximum(result, values, (x, { m, s }) => 0.9 * gauss(x, m, s) + 0.1 * gauss(x, 9, 0.05));
});

test.each([0.001, 0.01, 0.3])("a mixture's component that is held at sd %d counts", (sd) => {
  const values = [...drawFrom("normal", { mean: 0, sd: 1 }, 8000, 5), ...drawFrom("normal", { mean: 2.5, sd }, 160, 6)];
  const result = fit(values, { model: "normal-mixture", fix: { mean2: 2.5, sd2: sd } });
  expect(result.parameters.weight.estimate).toBeCloseTo(0.98, 1);
  expectMaximum(
    result,
    values,
    (x, { weight, mean1, sd1 }) => weight * gauss(x, mean1, sd1) + (1 - weight) * gauss(x, 2.5, sd),
  );
});

const mixture = (x, { weight, mean1, sd1, mean2, sd2 }) =>
  weight * gauss(x, mean1, sd1) + (1 - weight) * gauss(x, mean2, sd2);
const withCluster = (n, mean, sd) => [
  ...drawFrom("normal", { mean: 0, sd: 1 }, 0.7 * n, 7),
  ...drawFrom("normal", { mean, sd }, 0.3 * n, 8),
];

test.each([0.01, 0.003, 0.001])("a free component of sd %d is not blurred by the bins", (sd) => {
  for (const mean of [3, 3.5, 4]) {
    const values = withCluster(20_000, mean, sd);
    expectMaximum(fit(values, { model: "normal-mixture" }), values, mixture);
  }
});

test.each([0.03, 0.003])("a component whose sd is held at %d finds its cluster inside the other", (sd2) => {
  const { mean2 } = fit(withCluster(2000, 0.7, sd2), { model: "normal-mixture", fix: { sd2 } }).parameters;
  expectNear(mean2.estimate, 0.7, sd2 / 4);
});

test("a very narrow component leaves the other's interval that of its own values", () => {
  const values = withCluster(300, 8, 1e-4);
  const { mean1 } = fit(values, { model: "normal-mixture", k: 0.1 }).parameters;
  // The profile of a normal mean is (1 + d²/variance)^(−n/2).
  const own = values.slice(0, 210);
  const mean = sum(own) / 210;
  const reach = Math.sqrt((sum(own, (x) => (x - mean) ** 2) / 210) * (0.1 ** (-2 / 210) - 1));
  expectNear(mean1.interval[0], mean - reach, 1e-5);
  expectNear(mean1.interval[1], mean + reach, 1e-5);
});
