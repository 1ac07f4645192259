import fc from "fast-check";
import { expect, test } from "vitest";
import { analyzeFinite } from "../../../src/engine/finite";
import { readFiniteModel } from "../../../src/input/finite-table";
import { kRangeText } from "../../../src/report/finite";

const CELLS = [
  ["θ", "1", "2", "3", "4"],
  ["♠", "1/4", "1/4", "1/4", "1/4"],
  ["♥", "1/3", "1/3", "1/3", "0"],
  ["♦", "1/8", "1/8", "1/4", "1/2"],
];
const joined = (separator, cells = CELLS) => cells.map((row) => row.join(separator)).join("\n");
const read = (text) => readFiniteModel([{ text }]);
const suits = read(joined(","));

test("the ordering, the ties and the regions", () => {
  expect(analyzeFinite(suits, ["4"]).ordering).toEqual([["♦"], ["♠"], ["♥"]]);
  expect(analyzeFinite(suits, ["3"]).ordering).toEqual([["♥"], ["♠", "♦"]]);
  const { regions } = analyzeFinite(suits, ["1"]);
  expect(regions.map((region) => [region.likelihood.value, kRangeText(region), region.members.join("")])).toEqual([
    [1 / 3, "3/4 < k ≤ 1", "♥"],
    [1 / 4, "3/8 < k ≤ 3/4", "♠♥"],
    [1 / 8, "k ≤ 3/8", "♠♥♦"],
  ]);
});

test("observations multiply exactly, and a group has the likelihood of its best row", () => {
  expect(analyzeFinite(suits, ["1", "4"]).ordering).toEqual([["♠", "♦"], ["♥"]]);
  // In doubles, 0.1 × 0.6 and 0.2 × 0.3 tie, but 0.1 × 0.9 and 0.3 × 0.3 do not.
  expect(analyzeFinite(read("θ,a,b,c\nu,0.1,0.9,0\nv,0.3,0.3,0.4"), ["a", "b"]).ordering).toEqual([["u", "v"]]);
  const tiny = analyzeFinite(read("θ,a,b\nu,1e-10,1\nv,2e-10,1"), Array(100).fill("a"));
  expect(tiny.likelihoods[0].likelihood.text).toBe("≈ 1.00000e-1000");
  expect(tiny.likelihoods[0].relative.value).toBe(2 ** -100);
  const red = new Map(["♥", "♦"].map((suit) => [suit, "red"]));
  const { likelihoods } = analyzeFinite(suits, ["4"], red);
  expect(likelihoods.map(({ label, likelihood }) => `${label} ${likelihood.text}`)).toEqual(["♠ 1/4", "red 1/2"]);
});

test.each(
  Object.entries({
    tabs: joined("\t"),
    spaces: joined("   "),
    "semicolons, a title and empty rows": `Suits; a model\r\n;;;;\r\n${joined(";").replaceAll("\n", "\r\n\r\n")}\r\n`,
    "Markdown in a page": `# Suits\n\nSee 1, 2, 3.\n\n| ${joined(" | ").replace("\n", "\n-|-|-|-|--- \n").replaceAll("\n", " |\n| ")} |\n\nThe end, 1`,
    "no corner": joined("\t").slice(2),
    "an empty corner": joined(",").slice(1),
    "a total": joined(",")
      .replace("\n", ",Total\n")
      .replaceAll(/(\/.|0)$/gm, "$1,1"),
    "other notations": joined(";").replace("1/4;1/4;1/4;1/4", "0,25;25%;¼;2.5e-1").replace("1/2", "$\\frac{1}{2}$"),
  }),
)("the table reads the same with %s", (_, text) => expect(read(text)).toEqual(suits));

test("outcomes 0 and 1 are a header, and a row of 0 and 1 is not", () => {
  expect(read("θ,0,1\nu,0,1\nv,1/2,1/2").rows.map(({ label }) => label)).toEqual(["u", "v"]);
});

test.each([
  [joined(",").replace("1/2", "3/8"), /Line 4.*"♦" sums to 7\/8, not 1/],
  ["θ,a,b,c\nu,0.33,0.33,0.33", /"u" sums to 0.99, not 1.*fractions/],
  ["θ,a,b\nu,-1/2,3/2", /"u" has "-1\/2"/],
  ["θ,a,b\nu,1/0,1", /"u" has "1\/0"/],
  ["θ,a,b,c\nu,1/2,,1/2", /"u" has an empty cell/],
  ["θ,a,b,c\nu,1/2,1/2,0\nv,1/2,1/2", /"v" has 2 cells for 3 outcomes/],
  ["θ,a,b\nu,1,0\nu,0,1", /two rows named "u"/],
  [joined(",", CELLS.slice(1)), /Add a header/],
  ["just words", /no table/],
])("%j is refused", (text, message) => expect(() => read(text)).toThrow(message));

test("an unknown or impossible outcome is refused", () => {
  expect(() => analyzeFinite(suits, ["5"])).toThrow(/no outcome "5".*1, 2, 3, 4/);
  expect(() => analyzeFinite(read("θ,a,b\nu,1,0"), ["b"])).toThrow(/No row allows b/);
});

test("each region is the set of rows at or above its cutoff", () => {
  const tables = fc.array(fc.integer({ min: 1, max: 11 }), { minLength: 1, maxLength: 8 });
  const property = fc.property(tables, (twelfths) => {
    const text = ["θ,a,b", ...twelfths.map((count, i) => `r${i},${count}/12,${12 - count}/12`)].join("\n");
    const { regions } = analyzeFinite(read(text), ["a"]);
    expect(regions).toHaveLength(new Set(twelfths).size);
    for (const { likelihood, members } of regions)
      expect(members).toEqual(twelfths.flatMap((count, i) => (count / 12 >= likelihood.value ? `r${i}` : [])));
  });
  fc.assert(property, { seed: 1 });
});
