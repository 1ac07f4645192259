import { expect, test } from "vitest";
import { VariableReader } from "../../../src/extension/sources/variable";

const leaf = (name, value) => ({ name, value: String(value), variablesReference: 0 });
const node = (name, variablesReference, value = "") => ({ name, value, variablesReference });

/** Reads variable 1 from an adapter that lists these children and does not page. */
const text = (tree, indexedVariables?) =>
  new VariableReader(
    async ({ variablesReference }) => tree[variablesReference],
    () => {},
  )
    .text({ ...node("x", 1), indexedVariables })
    .then((literal) => literal.replace(/\s/g, ""));

test("elements are gathered from nested ranges, and other members are left out", async () => {
  const more = [leaf("002", 3.5), node("003", 9, "np.float64(4.5)")];
  const list = [node("special variables", 8), leaf("000", 1.5), leaf("001", 2.5), node("more", 2), leaf("len()", 4)];
  expect(await text({ 1: list, 2: more })).toBe("[1.5,2.5,3.5,np.float64(4.5)]");
});

test("a hole is a missing value, but counting from 1 leaves none", async () => {
  expect(await text({ 1: [leaf("[0]", 1), leaf("[2]", 3)] })).toBe("[1,null,3]");
  expect(await text({ 1: [leaf("[1]", 1), leaf("[2]", 3)] }, 2)).toBe("[1,3]");
});

test.each([
  [[leaf("[0]", 1), leaf("...", "")], undefined],
  [[leaf("0", 1), leaf("len()", 500)], undefined],
  [[leaf("0", 1), leaf("1", 2)], 3],
  [[node("[0:1500] ", 2)], undefined],
])("a list that the debugger cuts short is refused", async (children, length) => {
  await expect(text({ 1: children, 2: [leaf("0", 1), leaf("1", 2)] }, length)).rejects.toThrow(/does not show all/);
});

test("a variable past the limit is refused before any request", async () => {
  await expect(text({}, 1_000_001)).rejects.toThrow(/more than 1,000,000 elements/);
});
