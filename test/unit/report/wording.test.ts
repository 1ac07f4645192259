import { expect, test } from "vitest";
import { withUnit } from "../../../src/report/number";
import { formatStatistic } from "../../../src/report/theory";
import { warningsOf } from "../../../src/report/verdict";

test.each([
  ["94.6", "$", "$94.6"],
  ["−1,200 to 3.5e9", "R$", "−R$1,200 to R$3.5e9"],
  ["2 to ∞", "€", "€2 to ∞"],
  ["2 to 5", "CHF", "2 to 5 CHF"],
  ["0.01", "per $", "0.01 per $"],
])("%s in %s is %s", (text, unit, expected) => expect(withUnit(text, unit)).toBe(expected));

test.each([
  [51_000_000_005.4, "51,000,000,005.4"],
  [0.1 + 0.2, "0.3"],
  [0, "0"],
  [-Math.PI, "−3.141592654"],
  [2 ** 60, "1.15292150460685e18"],
])("the statistic %d is %s", (value, expected) => expect(formatStatistic(value)).toBe(expected));

test("a misfit names the model once, spells out its p-value and suggests the models that tie", () => {
  const departure = { relation: "above", x: 17, modelShare: 0.01, dataShare: 0.2, largestGap: 0.19 };
  const checks = { check: { misfit: true, p: 0.045, departure } };
  const [{ sentence }] = warningsOf({ labels: { label: "Typed model" }, checks, tied: ["Gamma", "Weibull"] });
  expect(sentence).toMatch(/^The Typed model does not fit \(p-value 0.045\).* Worth trying: Gamma and Weibull\.$/);
});
