import { expect, test } from "vitest";
import { comparisonSentence } from "../../../src/report/comparison";
import { service } from "../../../src/worker/service";

const side = (text) => ({
  kind: "selection",
  text: new Blob([text]),
  parts: [{ start: { line: 0, column: 0, offset: 0 }, length: text.length }],
  language: "plaintext",
  options: {},
});

async function compare(a, b, choices = {}, of?) {
  const held = service.hold({ kind: "pair", sides: [side(a), side(b)], labels: ["a.txt", "b.txt"], options: {} });
  const ask = (name, args) => service.answer(held, { name, args, choices }, { checkpoint: async () => {} });
  const names = (await ask("data", {})).value.groups.map(({ name }) => name);
  const { value, problem } = await ask("comparison", { names, of, cutoff: { level: 0.95 } });
  const curves = value && (await ask("comparedLikelihoods", { names, of: value.comparison.quantity, lowestK: 0.01 }));
  return { ...value, problem, curves: curves?.value };
}

test("a proportion is compared with one that is zero", async () => {
  const { comparison, names, curves } = await compare("9/150", "0/200");
  expect(comparison.quantity).toBe("p");
  expect(comparison.difference.estimate).toBeCloseTo(-0.06, 12);
  const logLikelihood = (count, n) => count * Math.log(count / n) + (n - count) * Math.log(1 - count / n);
  expect(comparison.test.statistic).toBeCloseTo(2 * (logLikelihood(9, 150) - logLikelihood(9, 350)), 4);
  expect(comparisonSentence(comparison, undefined, names)).toMatch(
    /^The difference in p, b.txt minus a.txt, is −0.0600 \(.*is lower\.$/,
  );
  expect(curves[1].x.length).toBeGreaterThan(30);
  curves[1].x.forEach((p, i) => expect(curves[1].logRelative[i]).toBeCloseTo(200 * Math.log1p(-p), 6));
});

test("censored values count as time without an event", async () => {
  const { comparison, names } = await compare("10, 20, >30", "10, 20, 30", { model: "exponential" }, "mean");
  expect(names).toEqual(["a.txt", "b.txt"]);
  expect(comparison.ratio.estimate).toBeCloseTo(60 / 3 / (60 / 2), 8);
});

test("a quantile comes with each sample's own, in A's unit", async () => {
  const { comparison, unit } = await compare("1s 2s 6s", "500ms 4000ms 9000ms");
  expect([unit, comparison.a.empirical.estimate, comparison.b.empirical.estimate]).toEqual(["s", 2, 4]);
});

test("a refusal names the sample at fault", async () => {
  const { problem } = await compare("1, 2, 6", "3, -4, 9", { model: "lognormal" });
  expect(problem.message).toMatch(/^In b\.txt: /);
});

test("a quantity that a held parameter fixes is not compared", async () => {
  const choices = { model: "lognormal", fix: { meanlog: 1 } };
  expect((await compare("1, 2, 6", "3, 4, 19", choices)).comparison.quantity).toBe("sdlog");
  expect((await compare("1, 2, 6", "3, 4, 19", choices, "median")).problem.message).toMatch(/fix median at 2.718/);
});
