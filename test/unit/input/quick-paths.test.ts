import fc from "fast-check";
import { expect, test } from "vitest";
import { readSelection } from "../../../src/input";
import { orRefusal, Refusal } from "../../../src/refusal";

const row = fc.tuple(fc.option(fc.nat(99_999), { freq: 12 }), fc.constantFrom("A", "B", "a b"));
/** The last rows of a grid are always read in full, so there have to be more. */
const rows = fc.array(row, { minLength: 60, maxLength: 90 });
const written = (x: number | null) => (x === null ? "NaN" : (x / 100).toFixed(2));
const id = (i: number) =>
  Math.imul(i + 1, 2654435761)
    .toString(16)
    .replace("-", "");

test.each<[string, string, (x: string, group: string, i: number) => string]>([
  ["csv", "g,x", (x, g, i) => `${i % 3 ? g : `"${g}"`},${i % 4 ? x : `"${x}"`}`],
  ["csv", "x;g", (x, g) => `${x.replace(".", ",")}; ${g}\r`],
  ["csv", "g,x", (x, g, i) => `${g},${x}${x === "NaN" ? "" : i % 5 ? "ms" : " ms"}`],
  ["csv", "note,x,g", (x, g, i) => `${['"a, ""b"""', "", '"c\n1,d"'][i % 3]},${x},${g}`],
  ["plaintext", "n g x", (x, g, i) => `${i}  "${g}" ${x}`],
  ["plaintext", "g          x  n", (x, g, i) => `${g.padEnd(4)}${x.padStart(8)}  ${i % 3 || ""}`],
  ["markdown", "| g | x |\n|---|--:|", (x, g, i) => `| ${i % 7 ? g : `**${g}**`} | ${x} |`],
  ["log", "start", (x, g, i) => `10:00:0${i % 10} INFO id=${id(i)} /p/${id(i)} g="${g}" x=${x} n=${i % 7}`],
  ["jsonl", "", (x, g, i) => `{"o": {"x": ${i}}, "g": "${g}", ${i % 5 ? "" : '"s": "\\"x\\": 1", '}"x": ${x}}`],
])("grouped values come back from %s with %j", (language, header, line) => {
  const property = fc.property(rows, (all) => {
    const text = [header, ...all.map(([x, g], i) => line(written(x), g, i))].join("\n");
    const { groups, missing, placeOf } = readSelection(text, language, { column: "x", group: "g" });
    const present = all.filter(([x]) => x !== null);
    const expected = [...new Set(present.map(([, g]) => g))].map((name) => [
      name,
      present.filter(([, g]) => g === name).map(([x]) => Number(written(x))),
    ]);
    expect(groups.map(({ name, sample }) => [name, [...sample.values]])).toEqual(expected);
    expect(missing).toBe(all.length - present.length);
    expect(text.substr(placeOf(20).offset, 4).replace(",", ".")).toBe(written(present[20][0]).slice(0, 4));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test.each<[string, RegExp | string[]]>([
  ["# a,1", ["1 comment line"]],
  [",", ["1 empty row"]],
  ["a,1,2", /^Line 52.*3 fields/],
  ["a,1.2.3", /^Line 52.*not a number/],
  ["a,1s", /^Line 52.*ends in "s"/],
])("the row %j is noticed among plain ones", (odd, outcome) => {
  const plain = "a,1,\nb,\n".repeat(25);
  const skipped = () => readSelection(`id,x\n${plain}${odd}\n${plain}${plain}`, "csv").skipped;
  if (outcome instanceof RegExp) expect(skipped).toThrow(outcome);
  else expect(skipped()).toEqual(outcome);
});

test("log lines whose keys differ in a digit are told apart", () => {
  const reading = readSelection("INFO p50=11ms\nINFO p99=72ms\nINFO p50=13ms\nINFO p99=74ms\n", "log", {
    column: "p99",
  });
  expect([...reading.sample.values]).toEqual([72, 74]);
});

test("a long literal is read as JSON.parse reads it, with each value in its place", () => {
  const short = fc
    .tuple(fc.integer(), fc.nat(9), fc.boolean())
    .map(([n, decimals, hasExponent]) =>
      hasExponent ? (n / 1e9).toExponential(decimals) : (n / 1e4).toFixed(decimals),
    );
  const any = fc.double({ noNaN: true, noDefaultInfinity: true }).map(String);
  const texts = fc.sample(fc.oneof({ arbitrary: short, weight: 500 }, { arbitrary: any, weight: 1 }), {
    seed: 1,
    numRuns: 8000,
  });
  const text = `[${texts.map((value, i) => (i % 9 ? " " : "\r\n\t") + value).join(",")}]`;
  const { sample, placeOf } = readSelection(text, "json");
  expect([...sample.values]).toEqual(JSON.parse(text));
  expect([300, 4000, 7999].every((i) => text.startsWith(texts[i], placeOf(i).offset))).toBe(true);
});

test("an octal value is found in a long run", () => {
  expect(readSelection(`{${"10, ".repeat(500)}010, 10}`, "c").sample.values[500]).toBe(8);
});

test.each<[string, string, (x: string) => string]>([
  ["c", "{}", (x) => `${x}f`],
  ["c", "{}", (x) => `(int)${x}`],
  ["r", "()", (x) => `${x}L`],
  ["rust", "[]", (x) => `${x} as i32`],
  ["fortran", "[]", (x) => `${x}d0`],
  ["python", "[]", (x) => `np.float64(${x})`],
  ["python", "[]", (x) => `np.int64(${x})`],
  ["python", "[]", (x) => `"${x}"`],
  ["markdown", "[]", (x) => `${x} ms`],
  ["markdown", "[]", (x) => `$${x}`],
  ["markdown", "[]", (x) => `$ ${x}`],
  ["python", "[]", (x) => `${x}_000`],
])("a long list in %s, in %s, reads each element as a short one does (%#)", (language, [open, close], dress) => {
  const read = (words) => {
    const reading = orRefusal(() => readSelection(`x = ${open}${words.join(", ")}${close}`, language));
    if (reading instanceof Refusal) return "refused";
    return {
      values: [...reading.sample.values.slice(-5)],
      upper: reading.sample.upper?.slice(-5),
      missing: reading.missing,
    };
  };
  const number = fc.constantFrom(
    "64",
    "-3",
    "+4",
    "0",
    "010",
    "00.5",
    "2.5",
    "2.0",
    "7.",
    ".5",
    "1e3",
    "1e-2",
    "1e999",
  );
  const word = fc.oneof(
    { weight: 4, arbitrary: number.map(dress) },
    { weight: 1, arbitrary: fc.constantFrom("null", "true", ">200", "3 s", "np.float32(64)", "-") },
  );
  const property = fc.property(
    fc.constantFrom("64", "1.5"),
    fc.array(word, { minLength: 1, maxLength: 4 }),
    (first, words) => {
      const [short, long] = [6, 80].map((count) => read([...Array(count).fill(dress(first)), ...words, dress(first)]));
      expect(long).toEqual(short);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
