import { expect, test } from "vitest";
import { moveOffset, moveSpan } from "../../../src/extension/sources/edits";

const TEXT = "x = 10, 20, 30\ny";
const SPAN = { start: 4, end: 14 };

test.each([
  ["text before", 0, 1, "name", "10, 20, 30"],
  ["a value inside", 8, 2, "2500", "10, 2500, 30"],
  ["a value added at the end", 14, 0, ", 40", "10, 20, 30, 40"],
  ["a digit added at the start", 4, 0, "9", "910, 20, 30"],
  ["a comment added at the end", 14, 0, "# 4", "10, 20, 30"],
  ["a deletion across the start", 2, 6, "", "20, 30"],
  ["text after", 15, 1, "z = 1", "10, 20, 30"],
])("a selection follows %s", (_name, rangeOffset, rangeLength, text, selected) => {
  const edited = TEXT.slice(0, rangeOffset) + text + TEXT.slice(rangeOffset + rangeLength);
  const { start, end } = moveSpan(SPAN, { rangeOffset, rangeLength, text });
  expect(edited.slice(start, end)).toBe(selected);
});

test("a position follows edits before it, and stays inside one that replaces it", () => {
  expect(moveOffset(8, { rangeOffset: 0, rangeLength: 1, text: "name" })).toBe(11);
  expect(moveOffset(8, { rangeOffset: 12, rangeLength: 2, text: "" })).toBe(8);
  expect(moveOffset(8, { rangeOffset: 4, rangeLength: 10, text: "1" })).toBe(5);
});
