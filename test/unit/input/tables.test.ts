import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readColumnAt, readNumbersLike, readSelection, StreamReader } from "../../../src/input";

const csv = (text: string, options = {}) => readSelection(text, "csv", options);

test.each<[string, string, string[]?]>([
  ["csv", 'id, Hours \r\n"a, ""b""\nc","1,200.5"\r\nd,2\r\ne,3'],
  ["csv", "sep=;\nid;hours\na;1.200,5\nb;2\nc;3\n", ["1 line above the table"]],
  [
    "csv",
    "Rig,2\n\nid,hours (h)\n,h\na,1200.5\n,\nb,2\nc,3,,\n\n",
    ["1 line above the table", "1 row of units", "1 empty row"],
  ],
  ["csv", "id,hours\na,1200.5\nb,2\nc,3\n,1205.5\n", ["1 totals row"]],
  [
    "csv",
    "hours,id\n1200.5,a\n2,average\n3,c\n1205.5,Total\n401.8,Mean\nSource: the lab\n",
    ["1 totals row", "1 summary row", "1 note below the table"],
  ],
  ["csv", "id,hours\ra,1200.5\rid,hours\rb,2\rc,3\r", ["1 repeated header"]],
  ["csv", "hours\n1200,5\n2\n3\n"],
  ["csv", "state,hours\nND,1200.5\nNE,2\nSD,3\n"],
  ["csv", "hours,unit\n1200.5,min\n2,min\n3,min\n"],
  ["csv", "id,hours\na,1200.5\nb,2\nc,3\nAverage,401.83\nMax,1200.5\n", ["2 summary rows"]],
  ["plaintext", "```csv\nid,hours\na,１２００．５\nb,2\nc,3\n```\n", ["1 line above the table", "1 comment line"]],
  ["csv", '"hours","n"\n"1",1200.5,1\n"2",2,1\n"3",3,1\n'],
  ["tsv", "id\thours\tnote\na b\t1200.5\nc\t2\tx, y\nd\t3\t\n"],
  ["plaintext", "city        hours  n\nNew York   1200.5  1\nRome            2\nSan Jose        3  3\n"],
  ["plaintext", "             hours\ndate              \n2026-01-01  1200.5\n2026-01-02     2.0\n2026-01-03     3.0\n"],
  ["plaintext", " id | hours\n----+-------\n a  | 1200.5\n b  | 2\n c  | 3\n(3 rows)\n", ["1 line below the table"]],
  [
    "json",
    '{"runs": [{"a": {"hours": 1200.5}}, {"t": [1, {"hours": 9}], "a": {"hours": "2"}}, {"a": {"hours": 3}}], "n": 3}',
  ],
  ["jsonl", '{"hours": 1200.5, "s": "}\\""}\n\n{"hours": 2}\n{"hours": 3}'],
  ["python", "rows = [{'hours': 1200.5}, {'hours': 2},\n {'hours': 3},]"],
])("reads hours from %s %j", (language, text, skipped = []) => {
  const reading = readSelection(text, language, { column: "hours" });
  expect({ values: [...reading.sample.values], missing: reading.missing, skipped: reading.skipped }).toEqual({
    values: [1200.5, 2, 3],
    missing: 0,
    skipped,
  });
});

test.each(["1 0", "TRUE FALSE", "yes no", "failed censored", "F S", "T F"])("reads the events %s", (words) => {
  const [yes, no] = words.split(" ");
  const { sample } = csv(`t,e\n1,${yes}\n2,${no}\n3,${yes}\n`, { event: "E" });
  expect([...sample.upper!]).toEqual([1, Infinity, 3]);
});

test("asks what 1 means in a column named censored", () => {
  const text = "t,censored\n1,1\n2,0\n3,1\n";
  expect(() => csv(text, { event: "censored" })).toThrow(/may mark/);
  expect([...csv(text, { event: "censored", oneMeans: "censored" }).sample.upper!]).toEqual([Infinity, 2, Infinity]);
});

test("reads empty bounds as censoring", () => {
  const reading = csv("lo,hi,n\n,1,5\n1,2,6\n2,2,7\n3,,8\n,,9\n", { column: "lo", upper: "hi", weights: "n" });
  expect(reading.sample).toEqual({
    values: Float64Array.of(-Infinity, 1, 2, 3),
    upper: Float64Array.of(1, 2, 2, Infinity),
    weights: Float64Array.of(5, 6, 7, 8),
  });
  expect(reading.missing).toBe(1);
});

test.each<[string, object, RegExp]>([
  ["a,b\n1,2\n3,4\n", {}, /Several columns hold numbers: "a", "b"/],
  ["a,b\n1,2\n3,4\n", { column: "c" }, /no column "c". The columns are "a", "b"/],
  ["id,x\na,1O.9\nb,2\nc,3\n", {}, /^Line 2, column 3: "1O.9"/],
  ["id,x\na,broken\nb,2\nc,3\n", {}, /"broken"/],
  ["id,x\na,1\nb,2,5\nc,3\n", {}, /^Line 3.*3 fields/],
  ['id,x\na,1\nb,2\n"c,3\nd,4\n', {}, /never closed/],
  ['id,x\na,"1,234"\nb,"2,345"\n', {}, /comma/],
  ["id;x\na;30.000\nb;950\n", {}, /point in "30.000" may mark thousands/],
  ["id\tx\na\t2.350\nb\t950\n", {}, /point in "2.350" may mark thousands/],
  ["id,x\na,1.5 ± 0.2\nb,2.0 ± 0.1\n", {}, /No column holds numbers.*uncertainty/],
  ["id,x\na,1:30\nb,2:45\n", { column: "x" }, /^Line 2.*duration with units/],
  ["id,x\na,1\nb,(2.5)\n", {}, /If it is negative/],
  ["id,x\na,1m\nb,30s\nc,3km\n", {}, /km, which does not convert to s/],
  ["id,x,y\na,1,5\n2,6\nc,3,7\n", { column: "x" }, /^Line 3.*2 fields/],
  ['id,x\na,1\nb,2\n"c,3\nd,4\n"e",5\n', {}, /^Line 4.*never closed/],
  ["x,e\n1,1\n2,2\n", { event: "e" }, /whether the event/],
  ["x,n\n1,1\n2,-2\n", { weights: "n" }, /not a frequency/],
  ["x,y\n1,1\n3,2\n", { column: "x", upper: "y" }, /above its upper bound/],
])("refuses %j", (text, options, message) => {
  expect(() => csv(text, options)).toThrow(message);
});

test("lists columns and finds the one at the cursor", () => {
  const text = "id,a,b\np,1,10\nq,2,20\n";
  expect(csv(text, { column: "a" }).layout!.columns.map(({ name, numeric }) => [name, numeric])).toEqual([
    ["id", false],
    ["a", true],
    ["b", true],
  ]);
  expect([...readColumnAt(text, text.indexOf("20"), "csv").sample.values]).toEqual([10, 20]);
});

test("reads a field of a log, split or filtered by another", () => {
  const text = readFileSync("examples/app.log", "utf8");
  const times = (build: string) =>
    [...text.matchAll(new RegExp(`build=${build}.* took ([\\d.]+)(m?)s`, "g"))].map(([, x, milli]) =>
      Number(milli ? x : `${x}e3`),
    );
  const reading = readNumbersLike(text, text.indexOf("30.6"), "log", { group: "build" });
  expect(reading).toMatchObject({ name: "took", unit: "ms" });
  expect(reading.groups!.map(({ name, sample }) => [name, [...sample.values]])).toEqual([
    ["A", times("A")],
    ["B", times("B")],
  ]);
  expect([...readSelection(text, "plaintext", { only: "build=B" }).sample.values]).toEqual(times("B"));
});

test.each<[string, number[], number?]>([
  ["id;x\na;R$ 1.200,50\nb;R$ 3,00\n", [1200.5, 3]],
  ["id;x\na;CHF 1'200.50\nb;CHF 3.00\n", [1200.5, 3]],
  ['id,x\na," $1,200.50 "\nb, $(950.00)\nc, $-   \n', [1200.5, -950, 0]],
  ["x;id\n1,5;a\n#NV;b\n#WERT!;c\n#NAME?;d\nErr:502;e\n\u200e2,5;f\n", [1.5, 2.5], 4],
  ["x,y\nV,mA\n1,2\n3,4\n", [1, 3]],
])("reads the spreadsheet %j", (text, values, missing = 0) => {
  const reading = csv(text, { column: "x" });
  expect([[...reading.sample.values], reading.missing]).toEqual([values, missing]);
});

test.each<[string[], number[]]>([
  [
    ["took 45s", "took 2m 5s", "took 1 min 5 s"],
    [45, 125, 65],
  ],
  [
    ["rate 5 MB/s", "rate 900 kB/s", "rate 3 MB/s"],
    [5, 0.9, 3],
  ],
  [
    ["took 1\u202f234,5 ms", "took 987,5 ms"],
    [1234.5, 987.5],
  ],
  [
    ["loss = 0.5", "loss= 0.25", "loss=2"],
    [0.5, 0.25, 2],
  ],
  [
    ["ttl=57 time=12ms", "ttl=57 time<1ms", "ttl=57 time=9ms\n3 packets transmitted, time 2003ms"],
    [12, -Infinity, 9],
  ],
])("reads the log lines %j", (lines, values) => {
  const text = lines.map((line) => `INFO job ${line}\n`).join("");
  expect([...readSelection(text, "log").sample.values]).toEqual(values);
});

test("refuses a log that changes between units that do not convert", () => {
  expect(() => readSelection("INFO speed 5 it/s\nINFO speed 2 s/it\n", "log")).toThrow(/does not convert/);
});

test("counts the lines of a streamed file whose cells have line breaks", () => {
  const reader = new StreamReader("csv");
  reader.push(`note,x\n"a\nb",1\n${"a plain note,2\n".repeat(40_000)}`);
  expect(reader.finish().placeOf(40_000)).toEqual({ line: 40_002 });
});

test("reads a large printed matrix from a file", () => {
  const reader = new StreamReader("plaintext", { column: "2" });
  reader.push(
    `         [,1] [,2]\n${Array.from({ length: 40_000 }, (_, i) => `[${i + 1},]    7.5  ${i % 9}\n`).join("")}`,
  );
  const { values } = reader.finish().sample;
  expect([values.length, values[39_999]]).toEqual([40_000, 39_999 % 9]);
});

test("reads a log through its colour codes", () => {
  const reading = readSelection("\x1b[32mINFO t=\x1b[1m5ms\x1b[0m\nINFO t=7ms\x1b[0m\n", "log");
  expect([...reading.sample.values]).toEqual([5, 7]);
});

test("counts the lines of a log that lack the field", () => {
  const reading = readNumbersLike("job took 5ms\nwaited 9ms\nanother job took 1 s, retries=2\n", 9, "log");
  expect([...reading.sample.values]).toEqual([5, 1000]);
  expect(reading.skipped).toEqual(["1 line without this field"]);
});

test.each<[string, string, (x: number) => string, string]>([
  ["csv", "id,x\n", (x) => `"row ${x}",${x}\r\n`, "Total,1\n"],
  ["plaintext", "\n", (x) => `${x}.0000000000\n`, ""],
  ["json", "[\n", (x) => `{"id": "row", "x": ${x}},\n`, "]"],
  ["log", "start\n", (x) => `10:00:00 INFO x=${x}\n`, ""],
])("streams a large %s file in chunks that end anywhere", (language, head, row, tail) => {
  const values = Array.from({ length: 40_000 }, (_, i) => i);
  const text = head + values.map(row).join("") + tail;
  const reader = new StreamReader(language);
  for (let at = 0; at < text.length; at += 9973) reader.push(text.slice(at, at + 9973));
  const reading = reader.finish();
  expect(reading.sample.values.join()).toBe(values.join());
  expect(reading.placeOf(39_000)).toEqual({ line: 39_001 });
});
