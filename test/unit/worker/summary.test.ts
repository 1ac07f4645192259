import { expect, test } from "vitest";
import { headlineOf } from "../../../src/report/text";
import { answerInBrief } from "../../../src/report/verdict";
import { service } from "../../../src/worker/service";

const BULBS = "1020, 980, 1100, 950, 1050";

async function summary(text, choices, args = { level: 0.95 }) {
  const parts = [{ start: { line: 0, column: 0, offset: 0 }, length: text.length }];
  const held = service.hold({ kind: "selection", text: new Blob([text]), parts, language: "plaintext", options: {} });
  return (await service.answer(held, { name: "summary", args, choices }, { checkpoint: async () => {} })).value;
}

test("with the mean held, the headline is the sd about it", async () => {
  const { fit } = await summary(BULBS, { model: "normal", fix: { mean: 1000 } });
  expect(fit.quantities).toEqual({});
  expect(headlineOf(fit)).toMatchObject(["sd", { estimate: expect.closeTo(Math.sqrt(15800 / 5), 6) }]);
});

test.each([
  ["lognormal", { meanlog: 7 }, "median", "1,097"],
  ["normal", { mean: 1000 }, "survival(1000)", "0.5000"],
  ["normal", { sd: 50 }, "variance", "2,500"],
  ["logistic", { location: 1000 }, "mean", "1,000"],
  ["student-t", { location: 1000 }, "median", "1,000"],
  ["weibull", { scale: 1000 }, "survival(1000)", "0.3679"],
])("%s with %o does not estimate %s", async (model, fix, quantity, value) => {
  const { fit, refused } = await summary(BULBS, { model, fix, quantities: ["quantile(0.9)", quantity] });
  expect(refused.get(quantity)).toContain(`fix ${quantity} at ${value},`);
  expect(headlineOf(fit)[0]).toBe("quantile(0.9)");
});

test("a quantile of counts that the data narrow to one value is an estimate", async () => {
  const choices = { model: "binomial", fix: { trials: 4 }, quantities: ["median"] };
  expect((await summary("1 2 2 3 ".repeat(50), choices)).fit.quantities.median.interval).toEqual([2, 2]);
});

test("the brief answer says any level but the usual one", async () => {
  // 1 − 0.05^(1/200), and 1 − 0.2^(1/200).
  expect(answerInBrief(await summary("0/200", {}), 0.95)).toBe("Bernoulli: p 0 (0 to 0.0149)");
  expect(answerInBrief(await summary("0/200", {}, { k: 0.2 }), 0.95)).toBe("Bernoulli: p 0 (0 to 0.00801 at 80%)");
});
