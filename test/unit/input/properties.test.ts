import fc from "fast-check";
import { expect, test } from "vitest";
import { readAt, readColumnAt, readNumbersLike, readSelection } from "../../../src/input";
import { scanDecimal, scanned } from "../../../src/input/values/decimal";
import { Refusal } from "../../../src/refusal";

const seed = 1;
const number = fc.oneof(
  fc.integer({ min: -2000, max: 2000 }),
  fc.integer({ min: -1e6, max: 1e6 }).map((n) => n / 1000),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0),
);

test("a decimal equals Number(text) to the last bit", () => {
  const digits = fc.stringMatching(/^[0-9]{0,13}$/, { size: "max" });
  const decimal = fc.tuple(
    digits,
    digits,
    fc.option(fc.oneof(fc.integer({ min: -30, max: 30 }), fc.integer({ min: -330, max: 290 }))),
  );
  const texts = fc
    .sample(decimal, { seed, numRuns: 20_000 })
    .map(([a, b, e]) => `-${a}.${b}5${e === null ? "" : `e${e}`}`);
  const ties = [
    "9007199254740993",
    "9007199254740995",
    "4503599627370497.5",
    "1e23",
    "5e-324",
    "8.41e21",
    "2.2250738585072011e-308",
    "-0",
    "0.000",
  ];
  const wrong = [...texts, ...ties].filter(
    (text) => scanDecimal(text, 0) !== text.length || !Object.is(scanned[0], Number(text)),
  );
  expect(wrong).toEqual([]);
});

test.each<[string, (xs: number[]) => string]>([
  ["python", (xs) => `x = np.array([${xs.join(",  # 1) [2\n")}])`],
  ["json", (xs) => JSON.stringify({ x: xs }, null, 1)],
  ["json", (xs) => JSON.stringify(xs.map((x) => ({ id: "a", x })))],
  ["r", (xs) => `x <- c(${xs.map((x, i) => `a${i} = ${x}`)})`],
  ["matlab", (xs) => `x = [${xs.join(" ...\n ")}];`],
  ["rust", (xs) => `let x = vec![${xs.map((x) => `${x}_f64`)}];`],
  ["c", (xs) => `double x[] = {${xs.join(" /* 1, */, ")}};`],
  ["fortran", (xs) => `x = (/ ${xs.map((x) => x.toExponential().replace("e", "d")).join(", &\n")} /)`],
  ["sql", (xs) => `INSERT INTO t VALUES ${xs.map((x) => `(${x})`)};`],
  ["yaml", (xs) => `x:\n${xs.map((x) => `  - ${x}\n`).join("")}`],
  ["shellscript", (xs) => `x=(${xs.join(" ")})`],
  ["latex", (xs) => `${xs.map((x) => `$${x}$`).join(" & ")} \\\\`],
  ["markdown", (xs) => `| id | x |\n|---|--:|\n${xs.map((x) => `| a | ${x} |\n`).join("")}`],
  ["csv", (xs) => `id,x\n${xs.map((x) => `a,${x}\n`).join("")}`],
  ["csv", (xs) => `id;x\n${xs.map((x) => `a;${String(x).replace(".", ",")}\n`).join("")}`],
  ["plaintext", (xs) => xs.join("\n")],
  ["plaintext", (xs) => xs.join(", ")],
  ["plaintext", (xs) => xs.join(" ")],
  ["plaintext", (xs) => `${xs.map((x, i) => `${i}    ${x}\n`).join("")}dtype: float64`],
  ["log", (xs) => xs.map((x) => `10:00:00 INFO job took ${x}ms\n`).join("")],
])("printed values come back: %s %#", (language, print) => {
  const comesBack = (xs: number[]) => void expect([...readSelection(print(xs), language).sample.values]).toEqual(xs);
  fc.assert(fc.property(fc.array(number, { minLength: 3 }), comesBack), { seed, numRuns: 150 });
});

test("any text gives finite values or a refusal", () => {
  const pieces = [
    ...`[](){},;:|"'#\n\n\t  =-+.<>%$/\\`,
    "1",
    "23",
    "4.5",
    "1,5",
    "x",
    "NA",
    "ms",
    "c(",
    "...",
    "Total",
    "\r\n",
    '{"a":',
    "a,b\n",
    "1,2\n",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" }).map((parts) => parts.join(""));
  const language = fc.constantFrom("plaintext", "python", "csv", "log", "json", "matlab", "latex", "yaml", "markdown");
  const isSound = (source: string, id: string, at: number) =>
    [
      () => readSelection(source, id),
      () => readAt(source, at, id),
      () => readColumnAt(source, at, id),
      () => readNumbersLike(source, at, id),
    ].every((read) => {
      try {
        return read()?.sample.values.every((value) => value < Infinity) ?? true;
      } catch (error) {
        if (error instanceof Refusal) return true;
        throw error;
      }
    });
  fc.assert(fc.property(text, language, fc.nat(20), isSound), { seed, numRuns: 4000 });
});

test("a wrapped list is read whole or refused, never in part", () => {
  const layout = fc.tuple(
    fc.constantFrom(", ", " ", "; ", "\t", ","),
    fc.constantFrom("\n", ",\n", "\r\n", ";\n"),
    fc.integer({ min: 1, max: 7 }),
  );
  const values = fc.array(
    fc.integer({ min: -9999, max: 9999 }).map((n) => n + 0.5),
    { minLength: 2, maxLength: 20 },
  );
  const isWhole = (xs: number[], [separator, lineEnd, width]: [string, string, number], language: string) => {
    const text = xs.map((x, i) => (i ? (i % width ? separator : lineEnd) : "") + x).join("");
    try {
      return readSelection(text, language).sample.values.join() === xs.join();
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  fc.assert(fc.property(values, layout, fc.constantFrom("plaintext", "python", "csv", "log"), isWhole), {
    seed,
    numRuns: 1500,
  });
});
