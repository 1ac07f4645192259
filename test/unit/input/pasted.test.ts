import { expect, test } from "vitest";
import { readSelection } from "../../../src/input";

const read = (text: string) => readSelection(text, "plaintext");

test.each<[string, number[], string?]>([
  ["1;2;3", [1, 2, 3]],
  ["1,5; 2,25; 3", [1.5, 2.25, 3]],
  ["1,5 2,25 3", [1.5, 2.25, 3]],
  ["1.234,5\n987,25", [1234.5, 987.25]],
  ["1 234,5\n987,25\n12 040,0", [1234.5, 987.25, 12040]],
  ["1\u202f234; 987", [1234, 987]],
  ["1'234.5 987", [1234.5, 987]],
  ["1,234,567\n12,000\n950", [1234567, 12000, 950]],
  ["1.5,2.5,3", [1.5, 2.5, 3]],
  ["812,134,655", [812, 134, 655]],
  ["1 2 3 4 5\n6 7", [1, 2, 3, 4, 5, 6, 7]],
  ["1 | 2 | 3", [1, 2, 3]],
  ["- 1.5\n- -2\n- 3", [1.5, -2, 3]],
  ["Wait times: 1.5, 2.5 and 4.5.", [1.5, 2.5, 4.5]],
  ["alice: 1.5\nbob: 2.5\neve: 4", [1.5, 2.5, 4]],
  ["1.1s 500ms 2m", [1.1, 0.5, 120], "s"],
  ["10ms, 1.1s, 0", [10, 1100, 0], "ms"],
  ["45s, 1m 30s, 1h2m", [45, 90, 3720], "s"],
  ["512 KiB\n1.5 MiB\n2048 B", [512, 1536, 2], "KiB"],
  ["1.5MB 200kB 1GB", [1.5, 0.2, 1000], "MB"],
  ["12,50 €\n1.200,00 €", [12.5, 1200], "€"],
  ["$1,200, $85, $2,310", [1200, 85, 2310], "$"],
  ["12 rpm, 14 rpm", [12, 14], "rpm"],
  [">>> s\nid\n7    1.5\n9    2.0\nName: x, dtype: float64\n>>> ", [1.5, 2]],
  ["0    1.5\n1    2.0\n2    4.0", [1.5, 2, 4]],
  ["0     True\n1    False\ndtype: bool", [1, 0]],
  ["     x\n0  1.5\n1  2.0\n2  4.0", [1.5, 2, 4]],
  ["Out[3]: array([1, 2, 4])", [1, 2, 4]],
  ["[ 1.  2. 40.]", [1, 2, 40]],
  ["> x\n[1] 1.5  NA 2.0\n", [1.5, 2]],
  ["[1] 5", [5]],
  ["## [1]  TRUE FALSE", [1, 0]],
  ["Time Series:\nStart = 1 \nEnd = 3 \nFrequency = 1 \n[1] 4 5 9", [4, 5, 9]],
  ["  a   b \n1.5 2.0 \n  c \n4.0 ", [1.5, 2, 4]],
  ["3-element Vector{Float64}:\n 1.5\n 2.0\n 4.0", [1.5, 2, 4]],
  ["x =\n\n  Columns 1 through 2\n\n  1.5  2.0\n\n  Columns 3 through 4\n\n  4.0  5.0\n", [1.5, 2, 4, 5]],
  ["   1    2 \n 1.5 -2.0 \n   4 \n 4.0 \n", [1.5, -2, 4]],
  ["     [,1]\n[1,]  1.5\n[2,]  2.0\n", [1.5, 2]],
  ["     x\n0  1.5\n1  2.0\n\n[2 rows x 1 columns]", [1.5, 2]],
  [
    "2×2 DataFrame\n Row │ id      x\n     │ String  Float64\n─────┼────────────────\n   1 │ a           1.5\n   2 │ b           2.0",
    [1.5, 2],
  ],
  ["2-element Vector{Float32}:\n 1.5\n 2.5f-5\n", [1.5, 2.5e-5]],
  ["x =\n\n  1×3 single row vector\n\n    1.5    2.0    4.0\n", [1.5, 2, 4]],
  ["+-----+\n| x   |\n+-----+\n| 1.5 |\n| 2.5 |\n+-----+\n2 rows in set (0.00 sec)", [1.5, 2.5]],
  ["(3) [1, 2, 4]", [1, 2, 4]],
  ["1.5, 2.5,\n3.5, 4.5,\n5.5, 6.5", [1.5, 2.5, 3.5, 4.5, 5.5, 6.5]],
  ["Time differences in secs\n[1] 1.5 2.0", [1.5, 2]],
  ["     t\na     \np  1.5\nq  2.0", [1.5, 2]],
  ["     0\n0  1.5\n1  2.0", [1.5, 2]],
  ["a   \np  0    1.5\nq  1    2.0\ndtype: float64", [1.5, 2]],
  [
    "┌─────────┬────────┐\n│ (index) │ Values │\n├─────────┼────────┤\n│ 0       │ 1.5    │\n│ 1       │ 2      │\n└─────────┴────────┘",
    [1.5, 2],
  ],
  ["Trial 1: 4.5\nTrial 2: 5.5\nTrial 3: 7", [4.5, 5.5, 7]],
  [
    "64 bytes from 192.0.2.1: icmp_seq=1 ttl=57 time=12.3 ms\n64 bytes from 192.0.2.1: icmp_seq=2 ttl=57 time=9 ms",
    [12.3, 9],
    "ms",
  ],
  ["✓ opens a file (12 ms)\n✓ saves (1.5 s)\n✓ closes it all again (7 ms)", [12, 1500, 7], "ms"],
])("reads %j", (text, values, unit) => {
  const reading = read(text);
  expect([...reading.sample.values]).toEqual(values);
  expect(reading.unit).toBe(unit);
});

test.each(["     [,1] [,2]\n[1,]    5    6\n[2,]    7    8", "     Jan Feb\n1949   5   6\n1950   7   8"])(
  "pools %j without the labels of its rows",
  (text) => {
    expect([...readSelection(text, "plaintext", { all: true }).sample.values]).toEqual([5, 6, 7, 8]);
  },
);

test("reads bounds", () => {
  expect(read("< 3, 4, >5").sample).toEqual({
    values: Float64Array.of(-Infinity, 4, 5),
    upper: Float64Array.of(3, 4, Infinity),
    exclusive: true,
  });
  expect(read("1s 600ms+").sample).toEqual({
    values: Float64Array.of(1, 0.6),
    upper: Float64Array.of(1, Infinity),
    inclusive: true,
  });
});

test.each(["3/200", " 3 of 200\n", "3 out of 200"])("reads %j as successes in trials", (text) => {
  expect(read(text).sample).toEqual({ values: Float64Array.of(1, 0), weights: Float64Array.of(3, 197) });
});

test("counts missing values", () => {
  expect(read("1,,2.5, -, n/a, 4").missing).toBe(3);
});

test("places the values of several selections in the document", () => {
  const parts = [
    { text: "1.5", start: { line: 3, column: 4, offset: 40 } },
    { text: "2.5", start: { line: 7, column: 2, offset: 90 } },
  ];
  const reading = readSelection(parts, "python");
  expect(reading.range).toEqual({ start: 40, end: 93 });
  expect(reading.placeOf(1)).toEqual(parts[1].start);
  expect(() => readSelection([parts[0], { ...parts[1], text: "2..5" }], "python")).toThrow(/^Line 8, column 3/);
});

test.each<[string, RegExp]>([
  ["", /no numbers/],
  ["NA NA", /every value is missing/],
  ["1O.9\n11\n12", /"1O.9" is not a number/],
  ["10\n1O\n12", /"1O"/],
  ["10\nabc\n12\n13\n14", /"abc" is not a number/],
  ["10.2, 11.4\n1O.9, 12.1", /columns|1O/],
  ["12ms 13 14ms", /no unit/],
  ["$5, €6", /does not convert/],
  ["10 - 20", /not a number/],
  ["1.5 (2.5) 3.5", /not a number/],
  ["2026-03-14", /not a number/],
  ["1.2.3\n4\n5", /not a number/],
  ["[[1]]\n[1] 7\n\n[[2]]\n[1] 8\n", /in brackets/],
  ["12,5", /comma/],
  ["1, 2,3, 4", /comma/],
  ["0,58\n1,27\n2,16", /comma/],
  ["1,5\n2.5\n3,5", /comma|columns/],
  ["1 234\n987\n12 345", /one number or two/],
  ["201/200", /successes/],
  ["<3, 4, 5+", /matters for counts/],
  ["1 2 Inf", /infinite/],
  ["0    1.5\n1    2.0\n    ... \n98   1.0\nLength: 99, dtype: float64", /truncated/],
  ["x\n1    5\n2    3\nName: count, dtype: int64", /frequencies/],
  ["   Min. 1st Qu.  Median    Mean 3rd Qu.    Max. \n   1.0  2.0  3.0  3.0  4.0  5.0 ", /summary/],
  ["[1] 1 2 3\n[7] 7 8", /lines are missing/],
  ["     [,1] [,2]\n[1,]    1    3\n[2,]    2    4", /columns/],
  ["x =\n   1.0e+03 *\n\n    1.2  3.4", /common factor/],
  ["x =\n\n  Columns 1 through 2\n\n  1  2\n  3  4\n\n  Column 3\n\n  5\n  6\n", /several blocks/],
  [" 0  1 \n12 30 \n 2 \n22 \n", /frequencies/],
  ["1.200 €\n950 €\n2.300 €", /may mark thousands/],
  ["PK\x03\x04\0\0", /not text/],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
