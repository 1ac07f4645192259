import fc from "fast-check";
import { expect, test } from "vitest";
import { readSelection } from "../../../src/input";

const row = fc.tuple(fc.nat(99_999), fc.constantFrom("A", "B", "a b"));
const rows = fc.array(row, { minLength: 3, maxLength: 30 });
const written = (x: number) => (x / 100).toFixed(2);

test.each<[string, string, (x: number, group: string) => string]>([
  ["csv", "g,x", (x, g) => `${x % 3 ? g : `"${g}"`},${written(x)}`],
  ["csv", "x;g", (x, g) => `${written(x).replace(".", ",")}; ${g}\r`],
  ["csv", "g,x", (x, g) => `${g},${written(x)}${x % 5 ? "" : " "}ms`],
  ["log", "start", (x, g) => `10:00:0${x % 10} INFO g="${g}" x=${written(x)}ms n=${x % 7}`],
])("grouped values come back from %s with %s", (language, header, line) => {
  const property = fc.property(rows, (all) => {
    const text = [header, ...all.map(([x, g]) => line(x, g))].join("\n");
    const { groups } = readSelection(text, language, { column: "x", group: "g" });
    const expected = [...new Set(all.map(([, g]) => g))].map((name) => [
      name,
      all.filter(([, g]) => g === name).map(([x]) => Number(written(x))),
    ]);
    expect(groups.map(({ name, sample }) => [name, [...sample.values]])).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("log lines of one shape whose keys differ in a digit are told apart", () => {
  const reading = readSelection("INFO p50=11ms\nINFO p99=72ms\nINFO p50=13ms\nINFO p99=74ms\n", "log", {
    column: "p99",
  });
  expect([...reading.sample.values]).toEqual([72, 74]);
});
