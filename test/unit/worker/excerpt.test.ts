import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { NeedsMore, readAt } from "../../../src/input";
import { surelyNoData } from "../../../src/input/precheck";
import { orRefusal, Refusal } from "../../../src/refusal";

function outcome(text, offset, language, excerpt?) {
  const reading = orRefusal(() => readAt(text, offset, language, {}, excerpt));
  if (reading instanceof NeedsMore) return "more";
  if (reading instanceof Refusal) return { message: reading.message, detail: reading.detail };
  const { sample, name, range } = reading ?? {};
  return reading && { values: sample.values.join(), name, range, place: reading.placeOf(sample.values.length - 1) };
}

function inExcerpt(text, offset, language, reach) {
  const from = Math.max(0, offset - reach);
  const lines = text.slice(0, from).split("\n");
  const start = { line: lines.length - 1, column: lines.at(-1).length, offset: from };
  const excerpt = { start, endsEarly: offset + reach < text.length };
  const args = [text.slice(from, offset + reach), offset - from, language, excerpt] as const;
  const found = outcome(...args);
  if (surelyNoData(...args)) expect(found).toBeNull();
  return found;
}

const CODE = "def scale(values, factor):\n    return [value * factor for value in values]\n".repeat(1000);

test("an excerpt settles what is near the cursor, and places it in the document", () => {
  const at = (middle) => inExcerpt(`${CODE}${middle}\n${CODE}`, CODE.length + 14, "python", 32_768);
  expect(at("resize(image, 640, 480, 3)")).toBeNull();
  expect(at("times = [1.5, 2.5, 4.5]")).toEqual({
    values: "1.5,2.5,4.5",
    name: "times",
    range: { start: CODE.length + 8, end: CODE.length + 23 },
    place: { line: 2000, column: 19, offset: CODE.length + 19 },
  });
  expect(at("times = [1.5, 2.5, 4.5, oops, 6.5]").message).toMatch(/^Line 2001, column 25: /);
  expect(at(`times = [${"1.5, ".repeat(10_000)}2]`)).toBe("more");
});

test("the host's look settles a call, and leaves an array to the worker", () => {
  // It gives up after some milliseconds, which a busy machine must not decide.
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const look = (middle) =>
    surelyNoData(`${CODE}${middle}\n${CODE}`, CODE.length + 14, "python", {
      start: { line: 1, column: 0, offset: 1 },
      endsEarly: true,
    });
  expect([look("resize(image, 640, 480, 3)"), look("times = [1.5, 2.5, 4.5]")]).toEqual([true, false]);
});

test("far into a file, the key of a record is still a header, and a word in a row is none", () => {
  const records = '{"ms": 1.5}\n'.repeat(10_000);
  expect(readAt(records, records.length - 9, "json").sample.values).toHaveLength(10_000);
  const rows = `name,ms\n${"some one,1.5 ms\n".repeat(10_000)}`;
  expect(readAt(rows, rows.length - 14, "csv")).toBeNull();
  expect(readAt(rows, 6, "csv").sample.values).toHaveLength(10_000);
  expect(readAt(records, records.length - 9, "plaintext").sample.values).toHaveLength(10_000);
  expect(inExcerpt(rows, rows.length - 14, "csv", 32_768)).toBeNull();
});

const count = fc.constantFrom(3, 40, 2500, 9000);
const piece = fc.oneof(
  count.map((n) => `x = [${"1.5, 2.25,\n".repeat(n)}3]\n`),
  count.map((n) => `x = [${"[1.5, 2.25, 4], ".repeat(n)}[1, 2, 3]]\n`),
  count.map((n) => `x = [1.5, 2.5, 3.5, /* ${"a".repeat(2 * n)} ] */ 4.5]\n`),
  count.map((n) => `times:\n${"  - 1.5\n".repeat(n)}`),
  count.map((n) => `\nms,size\n${"1.5,2\n".repeat(n)}\n`),
  count.map((n) => "# a, b\n".repeat(n)),
  count.map((n) => "f(a, 640, 480, 3)\n".repeat(n)),
  fc.constantFrom("y = [0.5, ", "7.5]\n", "(", "{"),
);

test("an excerpt gives the document's answer or asks for more", () => {
  const kinds = new Set();
  const language = fc.constantFrom("python", "c", "yaml", "markdown", "json");
  const cursor = [fc.nat(), fc.oneof(fc.nat(30), fc.nat())] as const;
  fc.assert(
    fc.property(fc.array(piece, { minLength: 3, maxLength: 6 }), language, ...cursor, (pieces, language, which, at) => {
      const text = pieces.join("");
      const index = which % pieces.length;
      const offset = pieces.slice(0, index).join("").length + (at % pieces[index].length);
      const found = inExcerpt(text, offset, language, 32_768);
      if (text.length > 70_000) kinds.add(found === "more" ? found : found ? "data" : "none");
      if (found !== "more") expect(found).toEqual(outcome(text, offset, language));
    }),
    { seed: 1, numRuns: 250 },
  );
  expect(kinds).toEqual(new Set(["more", "data", "none"]));
});

test("the host's look settles a log without brackets", () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const excerpt = { start: { line: 1e5, column: 0, offset: 5e6 }, endsEarly: true };
  for (const line of ["epoch 12 finished with loss 0.35 after 4 retries\n", "Jan 5 21:01:39 host took 12 ms, 3 of 5\n"])
    expect(surelyNoData(line.repeat(1600), 800 * line.length + 2, "plaintext", excerpt)).toBe(true);
});

test("words in comments and keys never hide an array from a hover on one of its values", () => {
  const words = "the pump was changed on that day";
  const styles = [
    ["c", "{}", (x, i) => `${x}, ${i % 5 ? "" : `/* ${`${words}\n`.repeat(i)} */`}`],
    ["javascript", "[]", (x, i) => `${x}, // ${words.repeat(i % 9)}, twice\n`],
    ["python", "[]", (x, i) => `np.float64(${x}),${i % 4 ? " " : `\n${`# ${words}\n`.repeat(i)}`}`],
    ["python", "{}", (x, i) => `"${words} ${words} ${i}": ${x}, `],
    ["matlab", "[]", (x, i) => `${x} ${i % 3 ? "" : `... ${words}\n`}`],
    ["markdown", "[]", (x) => `${x} ms, `],
  ];
  for (const [language, [open, close], write] of styles) {
    const values = Array.from({ length: 40 }, (_, i) => 100.5 + i);
    const text = `Some words first.\ntimes = ${open}${values.map(write).join("")}${close}\n`;
    for (const value of values)
      expect(outcome(text, text.indexOf(String(value)), language)?.values, `${language} ${value}`).toBe(values.join());
  }
});
