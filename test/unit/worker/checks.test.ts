import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { headlineOf } from "../../../src/report/text";
import { answerAsText, leadSentence, rowsOf } from "../../../src/report/verdict";
import { service } from "../../../src/worker/service";

const text = readFileSync("examples/app.log", "utf8");
const choices = { model: "lognormal", quantities: ["quantile(0.99)"] };
function buildA() {
  const parts = [{ start: { line: 0, column: 0, offset: 0 }, length: text.length }];
  const input = { kind: "selection", text: new Blob([text]), parts, language: "log", options: { only: "build=A" } };
  const held = service.hold(input);
  return async (name, args, checkpoint = async () => {}) =>
    (await service.answer(held, { name, args, choices }, { checkpoint })).value;
}

test("the data's own p99 leads before the check has ended, and after", async () => {
  const ask = buildA();
  const first = await ask("summary", { level: 0.95 });
  expect(first.checks).toBeUndefined();
  await ask("checks", {});
  const second = await ask("summary", { level: 0.95 });
  expect(second.checks.check.misfit).toBe(true);
  for (const answer of [first, second]) {
    const headline = headlineOf(answer.fit);
    expect(leadSentence(...headline, answer)).toMatch(/^From the data alone, quantile\(0.99\) is 1,200 ms/);
    expect(rowsOf(...headline, answer)).toMatchObject([
      { estimate: "1,200 ms", secondary: false },
      { estimate: "171 ms", secondary: true },
    ]);
  }
  expect(answerAsText(second, "ms")).toMatch(/^The Lognormal model does not fit.*\n.*1,200 ms[^]*171 ms/);
});

test("the bootstrap gives way after each sample, and a cancelled or shared one ends in the same answer", async () => {
  let pauses = 0;
  const alone = await buildA()("checks", {}, async () => void pauses++);
  expect(pauses).toBeGreaterThan(199);

  const ask = buildA();
  let count = 0;
  const cancelled = ask("checks", {}, async () => {
    if (++count === 100) throw new Error("cancelled");
  });
  await expect(cancelled).rejects.toThrow("cancelled");
  const pause = async () => void count++;
  expect(await Promise.all([ask("checks", {}, pause), ask("checks", {}, pause)])).toEqual([alone, alone]);
  expect(count).toBeLessThan(pauses + 5);
});
