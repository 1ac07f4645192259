import fc from "fast-check";
import temml from "temml";
import { expect, test } from "vitest";
import { fit, Refusal } from "../../../src";
import { typedModel } from "../../../src/engine";
import { Density } from "../../../src/engine/formula/density";
import { evaluator } from "../../../src/engine/formula/evaluate";
import { parseFormula } from "../../../src/engine/formula/parse";
import { specify } from "../../../src/engine/formula/specification";
import { TWINS } from "./twins";

function refusalOf(formula, where, values = [1, 2, 3, 5, 8]) {
  try {
    fit(values, { formula, where });
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error("It was accepted.");
}

test.each([
  ["log(r) - r x", "x > 0", "formula", 11, "Expected an operator"],
  ["lg(r) - r*x", "x > 0", "formula", 0, '"lg" is not one of the functions'],
  ["lbeta(r) - r*x", "x > 0", "formula", 0, "takes two arguments"],
  ["constructor(r)", "", "formula", 0, "is not one of the functions"],
  ["log(r) - r*x", "x > 0, r >", "where", 10, "Expected a number"],
  ["log(r) - r*x", "x > 0, q > 0", "where", 7, "q is not in the formula"],
  ["log(r) - r*x", "x > 0, r", "where", 7, "Expected a range"],
  ["log(r) - r*x", "x > 0, 2 < r < 1", "where", 7, "no range for r"],
  ["log(r) - r*x", "r*x > 0", "where", 0, "Put x alone"],
  ["log(r) - z", "x > 0, z = z*r", "where", 7, "in terms of itself"],
  ["log(r) - r*x", "x = 0, 2, 4, ...", "where", 0, "steps of 1"],
  ["log(r) - r*x", "x > 0, 0 < r > 1", "where", 7, "point the same way"],
  ["-|x - m| - log(2)", "", "formula", 1, "abs("],
  ["-(x - m)²", "", "formula", 8, "with ^"],
  ["-log(n)", "x = 1, ..., n", "where", 0, "must be known"],
])("%s where %s is refused at the character", (formula, where, field, offset, words) => {
  const { message, detail } = refusalOf(formula, where);
  expect(message).toContain(words);
  expect(message).toContain(`at character ${offset + 1} `);
  expect(detail).toEqual({ field, offset });
});

test("a formula that is no distribution is refused with its total", () => {
  const totalAndRate = (formula, where) =>
    /to (\S+), not 1, at r = (\S+),/.exec(refusalOf(formula, where).message).slice(1).map(Number);
  const [integral, rate] = totalAndRate("-r*x", "x > 0, r > 0");
  expect(integral).toBeCloseTo(1 / rate, 4);
  const [sum, mean] = totalAndRate("x*log(r) - lgamma(x + 1)", "x integer, r > 0");
  expect(sum).toBeCloseTo(Math.exp(mean), 3);
  expect(refusalOf("log(r) - r*x + log(2)", "x > 0, r > 0").message).toContain("integrates to 2,");
  expect(refusalOf("r*exp(-r*x)", "x > 0, r > 0").message).toContain("integrates to ∞");
});

test.each([
  ["r*exp(-r*x)", "x > 0, r > 0", "write log(…) around it"],
  ["log(r) - r*x", "r > 0", "x > 0: add that range"],
  ["x*log(r) - r - lfactorial(x)", "x >= 0, r > 0", 'add "x integer"'],
  ["x*log(r) - r", "x integer, r > 0", "sum to ∞"],
  ["log(1 + a*cos(x)) - log(2*pi)", "0 < x < 2*pi", "no value for some x"],
  ["log(r) - rx", "x > 0, r > 0", "has no x"],
  ["log(r) - r*t", "t > 0, r > 0", "has no x"],
])("the slip in %s where %s is named", (formula, where, words) => {
  const { message, detail } = refusalOf(formula, where);
  expect([message, detail.field]).toEqual([expect.stringContaining(words), "formula"]);
});

test("the total is also checked at the estimate", () => {
  // Cutting the range at 2000 loses nothing at ordinary rates, and e⁻² of the mass at this one.
  expect(refusalOf("log(r) - r*x", "0 < x < 2000, r > 0", [400, 1600]).message).toContain(
    "integrates to 0.86466, not 1, at r = 0.001",
  );
});

test("ends that cannot be estimated are refused with the cause", () => {
  expect(refusalOf("-log(2*w)", "m - w < x < m + w, w > 0").message).toContain("a parameter of its own");
  const shifted = refusalOf(
    "log(k/s) + (k - 1)*log(z) - z^k",
    "z = (x - a)/s, x > a, k > 0, s > 0",
    [1, 1.1, 2, 5, 30],
  );
  expect(shifted.message).toContain("no maximum");
});

test("length, nesting and parameters are limited", () => {
  expect(refusalOf(`r${"+x".repeat(500)}`, "").message).toContain("the limit is 1000");
  expect(refusalOf("r", "r > 0, ".repeat(200)).message).toContain("the limit is 1000");
  expect(refusalOf(`${"(".repeat(60)}r${")".repeat(60)}`, "").message).toContain("more than 50 deep");
  expect(refusalOf("a+b+c+d+f+g+h+i+j*x", "").message).toContain("the limit is 8");
});

test("a name that every object has is no parameter", () => {
  expect(refusalOf("log(__proto__) - __proto__*x", "x > 0").message).toContain("cannot be called __proto__");
});

test("a model and a formula exclude each other", () => {
  expect(() => fit([1], { model: "normal", formula: "x" })).toThrow("not both");
  expect(() => fit([1], { model: "normal", where: "x > 0" })).toThrow("need a formula");
});

test("-x^2 is −(x²), and a named number is no parameter", () => {
  const { parameters } = fit([1, -3], { formula: "-x^2/(c*v) - log(c*pi*v)/2", where: "v > 0, c = 2" });
  expect(Object.keys(parameters)).toEqual(["v"]);
  expect(parameters.v.estimate).toBeCloseTo(5, 9);
});

const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("x", "p", "q", "2", "0.5", "1"),
    fc.tuple(tie("formula"), fc.constantFrom(..."+-*/^"), tie("formula")).map((parts) => `(${parts.join("")})`),
    fc
      .tuple(
        fc.constantFrom(..."exp log log1p expm1 sqrt sin cos atan tanh cosh asinh lgamma expit Phi erf -".split(" ")),
        tie("formula"),
      )
      .map(([name, inner]) => `${name}(${inner})`),
  ),
}));

test("a compiled formula has the plain value, and derivatives that match differences", () => {
  const points = { x: [0.4, 1.3], w: [2, 1] };
  fc.assert(
    fc.property(formula, (part) => {
      const text = `${part} + 0*p*q`;
      const density = new Density(specify({ formula: text, where: "0 < x < 9, p > 0, 0 < q < 1" }));
      const { evaluate } = evaluator(parseFormula(text), ["x", "p", "q"], text);
      const plain = ([s, t]) =>
        points.x.reduce((sum, x, i) => sum + points.w[i] * evaluate([x, Math.exp(s), 1 / (1 + Math.exp(-t))]), 0);
      const [u, h] = [[0.3, -0.2], 1e-6];
      const at = density.likelihood(points);
      const { value, gradient, hessian } = at(u);
      fc.pre(Math.abs(plain(u)) < 1e3 && hessian.every((entry) => Math.abs(entry) < 1e3) && value > -Infinity);
      expect(value).toBeCloseTo(plain(u), 8);
      for (const i of [0, 1]) {
        const [up, down] = [u.with(i, u[i] + h), u.with(i, u[i] - h)];
        expect(gradient[i]).toBeCloseTo((plain(up) - plain(down)) / (2 * h), 4);
        for (const j of [0, 1])
          expect(hessian[2 * i + j]).toBeCloseTo((at(up).gradient[j] - at(down).gradient[j]) / (2 * h), 4);
      }
    }),
    { seed: 1, numRuns: 600 },
  );
});

test("every formula has TeX that renders", () => {
  for (const [, typed] of TWINS)
    expect(temml.renderToString(typedModel(typed).formula, { throwOnError: true })).toContain("<math");
  expect(typedModel({ formula: "log(mu_1) - mu_1*x", where: "x > 0" }).formula).toBe(
    String.raw`\log f(x) = \log\left({\mu}_{1}\right) - {\mu}_{1} \, {x}`,
  );
});
