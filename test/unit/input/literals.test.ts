import { describe, expect, test } from "vitest";
import { readAt, readSelection } from "../../../src/input";
import { mightBeData } from "../../../src/input/precheck";

/** The cursor is at the ▮. */
function hover(language: string, marked: string) {
  const [text, offset] = [marked.replace("▮", ""), marked.indexOf("▮")];
  const reading = readAt(text, offset, language);
  if (reading) expect(mightBeData(text, offset, language)).toBe(true);
  return reading;
}

describe("a hover reads", () => {
  test.each<[string, string, number[], number?]>([
    ["python", "wai▮ts: list[float] = [1.5, 2, 3e2]", [1.5, 2, 300]],
    ["python", "wai▮ts = np.array([\n  1.5,  # 1) first [\n  2, 3,\n], dtype=float)", [1.5, 2, 3]],
    ["python", "x = [\n  1.5,  # see [4\n  2, ▮3, 4]", [1.5, 2, 3, 4]],
    ["python", "x = pd.Series([1.5, pd.NA, ▮math.nan, 2, 3], name='a')", [1.5, 2, 3], 2],
    ["python", "x = [Decimal('1.5'), np.int64(▮2), np.float32(3.0), np.True_]", [1.5, 2, 3, 1]],
    ["python", 'x = {"a": 1.5, "b": ▮2.5, "c": 1.1, "d": 3.2, "e": 2.2}', [1.5, 2.5, 1.1, 3.2, 2.2]],
    ["python", "file_sizes = [10, ▮20, 35]", [10, 20, 35]],
    ["javascript", "const x = [10n, ▮0b11, 0o17, 1_000, undefined, Number.NaN];", [10, 3, 15, 1000], 2],
    ["typescript", "const ti▮mes: readonly number[] = [4, 5, 9] as const;", [4, 5, 9]],
    ["json", '{"id":7,"ti▮mes":[4,5,9]}', [4, 5, 9]],
    ["r", "x▮s <- c(1L, 2L, NA_integer_, TRUE, F)", [1, 2, 1, 0], 1],
    ["r", 'd <- data.frame(a = c(1, 2, 4), b = c("p q" = 5, ▮`r` = 6, s = 8))', [5, 6, 8]],
    ["julia", "x = Float64[1.5 ▮2.5 #= 9 =# 3.5]", [1.5, 2.5, 3.5]],
    ["matlab", "x = [1.5; ▮2.5; NaN; 3.5]';", [1.5, 2.5, 3.5], 1],
    ["rust", "const X▮S: [f64; 4] = [1., 2.5, f64::NAN, 3 as f64];", [1, 2.5, 3], 1],
    ["c", "int x▮s[] = {010, [1] = 9, 0x10, (int)4};", [8, 9, 16, 4]],
    ["cpp", 'std::array<double, 4> x▮s{{1.5, 2.5, std::nan(""), 4}};', [1.5, 2.5, 4], 1],
    ["java", "double[] x▮s = new double[] {1.5d, 2D, Double.NaN, 1_000L};", [1.5, 2, 1000], 1],
    ["java", "var xs = List.of(1.5, ▮2.5, 4.0);", [1.5, 2.5, 4]],
    ["go", "x▮s := []float64{1.5, math.NaN(), 2, 3}", [1.5, 2, 3], 1],
    ["csharp", "double?[] x▮s =\n{\n  1.5, null, 2d, 3f\n};", [1.5, 2, 3], 1],
    ["fortran", "real(dp) :: x▮s(3) = [1.5_dp, 2._8, 3d0]", [1.5, 2, 3]],
    ["fortran", "x = [real(8) :: 1.5, ▮2, 3]", [1.5, 2, 3]],
    ["fortran", "x = [.true., ▮.false., .true.]", [1, 0, 1]],
    ["sql", "SELECT '{1.5,▮2.5,NULL,4}'::float[]", [1.5, 2.5, 4], 1],
    ["yaml", "a: 1\nwai▮ts:\n- 1.5\n# note\n- null\n- 2\n- 3\nb:\n- 9\n", [1.5, 2, 3], 1],
    ["toml", "waits = [\n  1_000, # a\n  +2.5, ▮nan, 3,\n]", [1000, 2.5, 3], 1],
    ["shellscript", "declare -a x▮s=(1 2 \\\n 30)", [1, 2, 30]],
    ["latex", "$\\left(1.5, ▮2.5, 1\\,200, 4\\right)$", [1.5, 2.5, 1200, 4]],
    ["markdown", "```python\nx = [1,▮2,30]\n```", [1, 2, 30]],
    ["plaintext", "Float64Array(3) [ 1.5, ▮2, 3 ]", [1.5, 2, 3]],
    ["plaintext", "tensor([1.5000, ▮2.0000, 3.0000], device='cuda:0')", [1.5, 2, 3]],
    ["plaintext", "[1,5; ▮2,5; 3,25]", [1.5, 2.5, 3.25]],
    ["csv", "id,ho▮urs\na,1\nb,2\nc,4\n", [1, 2, 4]],
    [
      "markdown",
      "|a|b|\n|-|-|\n|9|9|\n\ntext\n\n| id | ho▮urs |\n|---|---|\n| a | 1 |\n| b | **2** |\n| c | 4 |\n\n5",
      [1, 2, 4],
    ],
    ["jsonl", '{"a":1,"m▮s":2}\n{"a":1,"ms":3}\n{"a":1,"ms":5}\n', [2, 3, 5]],
  ])("%s: %s", (language, text, values, missing = 0) => {
    const reading = hover(language, text);
    expect(reading && [...reading.sample.values]).toEqual(values);
    expect(reading!.missing).toBe(missing);
  });

  test("the name, the range and the place of each value", () => {
    const reading = hover("python", "n = 1\nself.waits = [1.5, None,\n  ▮2, 3]\n")!;
    expect(reading).toMatchObject({ name: "self.waits", range: { start: 19, end: 38 } });
    expect(reading.placeOf(1)).toEqual({ line: 2, column: 2, offset: 33 });
  });
});

test.each([
  ["python", "version_info = (3, ▮11, 4, 0, 0)"],
  ["python", "x = x.reshape([2, ▮3, 4])"],
  ["python", "x = np.zeros((2, ▮3, 4, 5, 6))"],
  ["python", "d = datetime(2026, ▮3, 14, 10, 42, 7)"],
  ["python", "x = grid[0][1, ▮2, 3]"],
  ["python", "x = [a, b, ▮1, c, 2]"],
  ["python", "x = [i * ▮2 for i in range(1, 10, 3)]"],
  ["python", "res▮ult = solve([1.5, 2.5, 3.5])"],
  ["python", "x = [1.5, ▮2.5]"],
  ["python", "wai▮ts = -np.array([1.5, 2.5, 3.5])"],
  ["javascript", "const tint = [255, ▮128, 0];"],
  ["javascript", "const o = { width: ▮640, height: 480, depth: 3, x: 1, y: 2 };"],
  ["javascript", "const re = /\\d{1,▮3}[0-9]/;"],
  ["json", '{"ports": [80, ▮443, 8080, 9000]}'],
  ["yaml", 'python: ["3.9", ▮"3.10", "3.11"]'],
  ["yaml", "ports:\n  - 80\n  - ▮443\n  - 8080\n"],
  ["yaml", "days: [2026-01-01, ▮2026-01-02, 2026-01-03]"],
  ["css", "a { color: rgba(12, ▮34, 56, 0.5); margin: 1px 2px 3px 4px }"],
  ["python", "rows = df.iloc[[1, ▮2, 3]]"],
  ["python", "path = [(1.5, 2), (▮3, 4), (5, 6)]"],
  ["javascript", "const [a, b, c] = [1, ▮2, 3];"],
  ["matlab", "set(gcf, 'Position', [100 ▮100 560 420])"],
  ["c", "int grid[3][▮4][5];"],
  ["cpp", "Rect r (1.5, ▮2.5, 3.5, 4.5, 5.5);"],
  ["matlab", "x = A(1, ▮2, 3);"],
  ["latex", "as in \\cite{1, ▮2, 3} and work~[4, 5, 6]"],
  ["markdown", "Call (555) ▮123-4567 or see [1], [2], [3]."],
  ["log", "[2026-03-04 10:▮00:00,123] took 5ms"],
  ["csv", "i▮d,hours\na,1\nb,2\nc,4\n"],
  ["csv", "id,hours\na,▮1\nb,2\nc,4\n"],
])("a hover is silent in %s: %s", (language, text) => {
  expect(hover(language, text)).toBeNull();
});

test.each<[string, string, number[]]>([
  ["python", "import numpy as np\nx = np.array([1, 2, 3], float)\nprint(x[0], f(1, 2))", [1, 2, 3]],
  ["python", "x = np.array([[1.5], [2.5], [3.5]])", [1.5, 2.5, 3.5]],
  ["python", "1.5,  # a, 7\n2.5,\n3.5]", [1.5, 2.5, 3.5]],
  ["python", "x = 1.5, 2.5, 3.5", [1.5, 2.5, 3.5]],
  ["python", "['1.5', '2']", [1.5, 2]],
  ["json", '{"id": 7, "x": [1, 2, 4]}', [1, 2, 4]],
  ["yaml", "waits:\n  - 1.5\n  - -2\n", [1.5, -2]],
  ["r", "x <- c(1, 2,\n  4)", [1, 2, 4]],
  ["r", "x<-c(1, 2, 4) |> hist()", [1, 2, 4]],
  ["python", "x = np.array([1, 2, 4], dtype=int)", [1, 2, 4]],
  ["markdown", "Run 1 - [1, 2, 4] - good", [1, 2, 4]],
  ["python", "[1, #TODO! 5\n 2, 4]", [1, 2, 4]],
  ["markdown", "- [1, 2, 4]", [1, 2, 4]],
  ["lua", "x = {1, 2, --[[ 9, ]] 3,\n 4}", [1, 2, 3, 4]],
  ["perl", "@x = (010, 2, 3);", [8, 2, 3]],
])("a selection in %s reads %s", (language, text, values) => {
  expect([...readSelection(text, language).sample.values]).toEqual(values);
});

test.each<[string, string, RegExp]>([
  ["python", "[1, 2,\n 3, base, 4]", /^Line 2, column 5: "base" is a variable/],
  ["python", "[1, 2 - 3, 4, 5]", /"-" is not a number/],
  ["python", "[1, 2 -3, 4, 5]", /comma is missing/],
  ["python", "[1, 1/3, 4, 5]", /"1\/3" is not a number/],
  ["python", "[1, 2j, 4, 5]", /"2j" is not a number/],
  ["python", "[1, int(2.5), 4]", /is a call/],
  ["python", "[1, 1e999, 4]", /infinite/],
  ["python", "[1, -np.inf, 4]", /infinite/],
  ["python", "x = [0, 1] * 12", /calculation/],
  ["python", "x = -np.array([1, 2, 3])", /calculation/],
  ["python", "x = 1 / np.array([1, 2, 3])", /calculation/],
  ["python", "x = np.array([1, 2, 3]).cumsum()", /calculation/],
  ["python", "x = np.array([1.5, 2, 3], dtype=int)", /calculation/],
  ["python", "x = [v * 2 for v in [1, 2, 3]]", /calculation/],
  ["python", "x = [1, 2, 3][1:]", /calculation/],
  ["r", "x <- c(1, 2, 3) |> log()", /calculation/],
  ["julia", "x = log.([1, 2, 3])", /calculation/],
  ["matlab", "x = [1 2 3].^2;", /calculation/],
  ["javascript", "x = [1, 2, 3].map((v) => v * 2)", /calculation/],
  ["python", "[0] * 12 + [1] * 3", /calculation|not a number|more than one/],
  ["javascript", "[1, 2, ...rest, 4]", /truncated|variable/],
  ["r", "c(1:10, 12, 14)", /"1:10" is not a number/],
  ["r", "rep(c(1, 2), 5)", /call|calculation/],
  ["rust", "vec![0.5; 12]", /semicolon/],
  ["c", "{1, 09, 3}", /"09" is not a number/],
  ["latex", "\\{1, 2, \\ldots, 9\\}", /truncated/],
  ["python", "[".repeat(100) + "1", /nested/],
])("a selection in %s refuses %s", (language, text, message) => {
  expect(() => readSelection(text, language)).toThrow(message);
});

test.each<[string, string, number[][]]>([
  ["python", "[[1, None], [3, 4]]", [[1, 3, 4], [1, 3], [4], [1], [3, 4]]],
  [
    "matlab",
    "[1 2\n3 4]",
    [
      [1, 2, 3, 4],
      [1, 3],
      [2, 4],
      [1, 2],
      [3, 4],
    ],
  ],
  [
    "python",
    "[1, 2],\n[3, 4],",
    [
      [1, 2, 3, 4],
      [1, 3],
      [2, 4],
      [1, 2],
      [3, 4],
    ],
  ],
  [
    "plaintext",
    "1 2\n3 4",
    [
      [1, 3],
      [2, 4],
      [1, 2, 3, 4],
      [1, 2],
      [3, 4],
    ],
  ],
  [
    "python",
    "a = [1, 2]\nb = [3, 4]",
    [
      [1, 2],
      [3, 4],
    ],
  ],
  [
    "plaintext",
    "1,234 2,345",
    [
      [1234, 2345],
      [1.234, 2.345],
      [1, 234, 2, 345],
    ],
  ],
])("each choice for %s %s settles it", (language, text, readings) => {
  let choices = [];
  try {
    readSelection(text, language);
  } catch (error) {
    choices = JSON.parse(JSON.stringify(error.choices));
  }
  expect(choices.map(({ options }) => [...readSelection(text, language, options).sample.values])).toEqual(readings);
});
