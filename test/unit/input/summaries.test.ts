import { expect, test } from "vitest";
import { readSelection, StreamReader } from "../../../src/input";

const read = (text: string, options = {}) => readSelection(text, "csv", { column: "x", ...options });
const values = (text: string, options = {}) => [...read(text, options).sample.values];
/** Their sum is 7.1, their mean 2.367, their variance 0.653 and their standard deviation 0.808. */
const DATA = "id,x\na,1.5\nb,2.5\nc,3.1\n";

test.each([
  ["Gesamtergebnis,7.1", "1 totals row"],
  ["Итого,7.1", "1 totals row"],
  ["合計,7.1", "1 totals row"],
  ["All sites,7.1", "1 summary row"],
  ["\nYhteensä,7.1", "1 totals row"],
  ["Mean value,2.37\nStd. deviation,0.81\nN,3", "3 summary rows"],
  ["Mean,2.37\nVariance,0.65\nSEM,0.47", "3 summary rows"],
  ["\nMean,2.37\nSkewness,-0.72\nQ1,2", "3 summary rows"],
  ["\nNote: calibrated in 2024, by the lab", "1 note below the table"],
  [`Total,7.1${"\n,".repeat(500)}`, "1 totals row"],
])("leaves out the footer %j", (footer, skipped) => {
  expect(read(`${DATA}${footer}\n`)).toMatchObject({
    sample: { values: Float64Array.of(1.5, 2.5, 3.1) },
    skipped: [skipped],
  });
});

test.each([
  "id,x\n1,1.5\n2,2.5\n3,3.1\n,7.1\n",
  "x\n1.5\n2.5\n3.1\n\n7.1\n",
  "id,x\nTotal,7.1\na,1.5\nb,2.5\nc,3.1\n",
  "id,x\na,1.5\na,2.5\na Total,4\nc,3.1\nc Total,3.1\nGrand Total,7.1\n",
  "g,id,x\np,a,1.5\np,b,2.5\np,Mean,2\np,SD,0.71\nq,c,3.1\nq,Total,3.1\n",
  "n,kind,x\n1,total,1.5\n2,partial,2.5\n3,total,3.1\n",
  "colour,x\n#ff0000,1.5\n#00ff00,2.5\n#a0a0a0,3.1\n",
  "op,x\nadd,1.5\ndiv,2.5\ncount,3.1\n",
])("tells the data from summaries in %j", (text) => {
  expect(values(text)).toEqual([1.5, 2.5, 3.1]);
});

test.each<[string, RegExp, number[], number[]]>([
  [`${DATA}Yhteensä,7.1\n`, /^Line 5.*may be their total/, [1.5, 2.5, 3.1], [1.5, 2.5, 3.1, 7.1]],
  [`${DATA}Mean,2.37\nQ1,2\n`, /^Line 6.*follows a summary/, [1.5, 2.5, 3.1], [1.5, 2.5, 3.1, 2]],
  [
    `${DATA}Min,1.5\nMax,3.1\nRange,1.6\n`,
    /^Line 7.*follows a summary/,
    [1.5, 2.5, 3.1],
    [1.5, 2.5, 3.1, 1.5, 3.1, 1.6],
  ],
  ["firm,x\nShell,1\nTotal,2\nBP,4\nEni,5\n", /^Line 3.*not the sum/, [1, 4, 5], [1, 2, 4, 5]],
  ["firm,x\nTotal,2\nShell,1\nBP,4\nEni,6\n", /^Line 2.*not the sum/, [1, 4, 6], [2, 1, 4, 6]],
])("asks about %j", (text, message, skipped, kept) => {
  expect(() => read(text)).toThrow(message);
  expect([values(text, { totals: "skip" }), values(text, { totals: "keep" })]).toEqual([skipped, kept]);
});

test("small counts that happen to add up are data", () => {
  expect(values("id,x\na,1\nb,0\nc,2\nd,3\n")).toEqual([1, 0, 2, 3]);
  expect(values("rating,x\ngood,1\nbad,3\naverage,2\ngood,5\n")).toEqual([1, 3, 2, 5]);
  expect(values("x,n\n1,9\n2,7\n3,5\n4,2\n10,1\n", { weights: "n" })).toEqual([1, 2, 3, 4, 10]);
});

test("totals among the rows that were not asked for raise no question", () => {
  expect(values("g,x\na,1\nb,2\nTotal,3\na,4\nb,6\nTotal,10\n", { only: "g=a" })).toEqual([1, 4]);
});

test("finds the subtotals and the footer of a streamed table", () => {
  const group = (g: number) => `${"item,1.5\nitem,2.5\n".repeat(500)}g${g} Total,2000\n`;
  const text = `id,x\n${Array.from({ length: 70 }, (_, g) => group(g)).join("")}Min,1.5\nMax,2.5\n`;
  const reader = new StreamReader("csv");
  for (let at = 0; at < text.length; at += 70_001) reader.push(text.slice(at, at + 70_001));
  const { sample, skipped } = reader.finish();
  expect([sample.values.length, skipped]).toEqual([70_000, ["70 totals rows", "2 summary rows"]]);
});

test.each([
  ["id,value,tag\n0,2,a\n1,0,b\n2,2,\n", [2, 0, 2]],
  ["id,value\na,-3.1\nb,4.6\nc,1.2\nd,2.7\n", [-3.1, 4.6, 1.2, 2.7]],
  ["value\n0.9\n0.3\n0.6\n1.8\n", [0.9, 0.3, 0.6, 1.8]],
])("a last value that is the sum of the others by chance is data: %j", (text, values) => {
  expect([...readSelection(text, "csv", { column: "value" }).sample.values]).toEqual(values);
});
