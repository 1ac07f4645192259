// `npm run check:exports` runs the generated code itself.
import { expect, test } from "vitest";
import { Dataset, findModel, fitModel, summarizeChecked, typedModel } from "../../../src/engine";
import { parseFormula } from "../../../src/engine/formula/parse";
import { exportAs, takeawayOf } from "../../../src/report/export";
import { FORMATS } from "../../../src/report/export/formats";
import { identifiersFor, translate } from "../../../src/report/export/translate";

const LIFETIMES = [1020, 980, 1100, 950, 1050];

function takeaway(model, values = LIFETIMES, { name = "hours", unit = undefined, of = [] } = {}) {
  const fitted = fitModel(
    typeof model === "string" ? findModel(model) : model,
    new Dataset({ values: Float64Array.from(values) }),
  );
  return takeawayOf(fitted, summarizeChecked(fitted, { k: 0.1465, of }), { name, unit, missing: 0, skipped: [] });
}

test("a sentence has the estimate, its interval and the sample", async () => {
  // The rate is 1/1020, and (θ·1020·e^(1 − θ·1020))⁵ = 0.1465 at the ends.
  expect(await exportAs("sentence", takeaway("exponential"))).toContain(
    "Exponential fit to hours (n = 5): rate = 9.80e-4 (95% likelihood interval 3.52e-4 to 2.11e-3).",
  );
});

test.each(FORMATS)("a misfit is said in %s, before the estimates", async (format) => {
  const text = await exportAs(format, takeaway("exponential", LIFETIMES, { of: ["median"] }));
  if (format === "json") return expect(JSON.parse(text).fits[0].check.misfit).toBe(true);
  expect(text).toMatch(/does not fit[^]*From the data alone, median is 1,020[^]*9\.80e-4/);
  expect(await exportAs(format, takeaway("normal"))).not.toContain("does not fit");
});

const ODD = 'a|b <img src=x> [c](d) *e*\n"f"\r\u2028g & h';
const odd = () =>
  takeaway(typedModel({ formula: "log(r)\n- r*x", where: "x > 0\nr > 0", name: ODD }), LIFETIMES, {
    name: ODD,
    unit: ODD,
  });

test("names stay text in Markdown", async () => {
  const text = await exportAs("markdown", odd());
  const unescaped = text.replace(/\\./g, "").replace(/^\*\*|\*\*$|^> /gm, "");
  expect(unescaped).not.toMatch(/[<>[\]*&]/);
  const rows = unescaped.split("\n").filter((line) => line.startsWith("|"));
  expect(rows.map((row) => row.split("|").length)).toEqual([6, 6, 6]);
});

test("names stay text in the report, which loads nothing", async () => {
  const page = await exportAs("html", odd());
  expect(page).toContain("&#60;img src=x&#62;");
  expect(page).not.toMatch(/<img|<script|<link|href=|url\(|NaN/);
  expect(page.match(/<svg/g)).toHaveLength(2);
});

test("the report leaves out a chart that cannot be drawn, and keeps the rest", async () => {
  // The shape is 5/Σ log x = 0.27, so the mean is infinite: the histogram and the two parameters remain.
  const heavy = await exportAs("html", takeaway("pareto", [1, 2, 30, 400, 5000], { of: ["mean"] }));
  expect(heavy.match(/<svg/g)).toHaveLength(3);

  const running = new Dataset({ values: Float64Array.of(1, 2, 3), upper: new Float64Array(3).fill(Infinity) });
  const fitted = fitModel(findModel("exponential"), running);
  const page = await exportAs("html", takeawayOf(fitted, summarizeChecked(fitted, {}), { missing: 0, skipped: [] }));
  // With no event in 6 hours, the rate is at most −log(0.05)/6.
  expect(page).toContain("0 to 0.499");
  expect(page.match(/<svg/g)).toHaveLength(1);
});

test.each(["scipy", "r"])("names stay in the comments of %s code", async (format) => {
  const lines = (await exportAs(format, odd())).split(/[\n\r\u2028]/);
  expect(lines.filter((line) => line.includes("<img")).length).toBeGreaterThan(0);
  expect(lines.filter((line) => !line.startsWith("#")).join("\n")).not.toMatch(/<img|"f"|g & h/);
});

test("a formula keeps its meaning in both languages", () => {
  const formula = parseFormula("-x^2 - (lambda - (μ - 1))/(2*pi) + (-x)^2^3 + lgamma(x)");
  const names = identifiersFor(["lambda", "lambda_", "μ"]);
  expect(translate("scipy", formula, names)).toBe(
    "-x**2 - (lambda__ - (theta3 - 1)) / (2 * np.pi) + (-x)**(2**3) + special.gammaln(x)",
  );
  expect(translate("r", formula, names)).toBe(
    "-x^2 - (lambda__ - (theta3 - 1)) / (2 * base::pi) + (-x)^(2^3) + lgamma(x)",
  );
});

test("code that cannot be made is refused with the cause", async () => {
  const unlisted = takeaway({ ...findModel("rayleigh"), id: "unlisted" });
  await expect(exportAs("r", unlisted)).rejects.toThrow("no scipy or R code for the unlisted model");
  await expect(exportAs("html", unlisted)).resolves.toContain("<svg");
  await expect(exportAs("scipy", takeaway("negative-binomial", [3, 4, 3, 4, 3]))).rejects.toThrow("size is infinite");
});
