import { expect, test } from "vitest";
import { service } from "../../../src/worker/service";

const text = "ms,build\n1.5,A\n10.5,B\n2.5,A\n-20.5,B\n5,A\n";
const held = () =>
  service.hold({
    kind: "selection",
    text: new Blob([text]),
    parts: [{ start: { line: 0, column: 0, offset: 0 }, length: text.length }],
    language: "csv",
    options: { group: "build" },
  });
const ask = (name, args, choices) => service.answer(held(), { name, args, choices }, { checkpoint: async () => {} });

test("the groups are listed, and views are about the chosen one", async () => {
  const groups = [
    { name: "A", n: 3 },
    { name: "B", n: 2 },
  ];
  expect((await ask("data", {}, {})).value).toMatchObject({ n: 5, group: undefined, groups });
  expect((await ask("data", {}, { group: "B" })).value).toMatchObject({ n: 2, group: "B", groups });
  const { value } = await ask("summary", { k: 0.1 }, { group: "A", model: "normal" });
  expect(value.fit.parameters.mean.estimate).toBeCloseTo(3, 9);
});

test("a value at fault in a group is placed in the document", async () => {
  const { problem } = await ask("summary", { k: 0.1 }, { group: "B", model: "exponential" });
  expect(problem.place.line).toBe(4);
});
