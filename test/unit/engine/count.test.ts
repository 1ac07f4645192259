// Large samples with few distinct values are counted, not sorted. Sorting is the independent answer.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Dataset } from "../../../src/engine";
import { distinctOf, scan } from "../../../src/engine/data/column";
import { countValues } from "../../../src/engine/data/count";
import { seededRandom } from "../../../src/engine/math/random";
import { expectRelative } from "./near";

function expectCounted(values) {
  const { x, w } = countValues(values);
  const wanted = new Map();
  for (const value of values.toSorted()) wanted.set(value, (wanted.get(value) ?? 0) + 1);
  expect(x.map((value, i) => [value + 0, w[i]])).toEqual([...wanted]);
}

const steps = (n, count, seed) => {
  const random = seededRandom(seed);
  return new Float64Array(n).map(() => Math.floor(count * random() * random()));
};

test("values on any grid are counted exactly, whatever strays lie among them", () => {
  const stray = fc.tuple(fc.nat(2002), fc.constantFrom(-0, 0.5, 1e-20, -129, 65536, 2 ** 32 + 1, 1e300, 0.1 + 0.2));
  const grid = [fc.constantFrom(1, 0.1, 0.25, 1e-9, 93.17, 1e20), fc.constantFrom(0, -7, 4090, 2 ** 31 - 3)];
  const property = fc.property(...grid, fc.array(stray, { maxLength: 6 }), fc.nat(), (step, offset, strays, seed) => {
    const values = steps(2003, 12, seed).map((k) => (k + offset) * step);
    // The probes, every 31.3 values, see none of these.
    for (const [place, value] of strays) if (place % 31.296875 > 1 && place % 31.296875 < 30) values[place] = value;
    expectCounted(values);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ["nothing else", 5],
  ["a fraction", 2.5],
  ["a tiny number", 1e-300],
  ["a negative", -1],
  ["one past the table", 256],
  ["one that wraps round to 3", 2 ** 32 + 3],
])("many small counts with %s among them", (_, stray) => expectCounted(steps(210_005, 256, 2).with(100_001, stray)));

test("values that only seem few are not counted, and leave no trace on the next sample", () => {
  const values = new Float64Array(6400).map((_, i) => (i % 10 === 0 ? i % 7 : i / 6400));
  expect(countValues(values)).toBeUndefined();
  expect(distinctOf(scan(values, undefined)).values).toBe(values);
  expectCounted(steps(1000, 7, 3));
});

test.each([NaN, Infinity, -Infinity])("%d among counts is refused at its place", (bad) => {
  for (const n of [1000, 210_000])
    expect(() => new Dataset({ values: steps(n, 9, 4).with(777, bad) })).toThrow(
      expect.objectContaining({ message: `${bad} is not a finite number.`, detail: { index: 777 } }),
    );
  expectCounted(steps(210_000, 9, 5));
});

test("one pass finds the extremes and the mean, wherever in its blocks they lie", () => {
  const places = fc.uniqueArray(fc.nat(8200), { minLength: 2, maxLength: 2 });
  const property = fc.property(fc.integer({ min: 8201, max: 8220 }), places, (n, [low, high]) => {
    const values = new Float64Array(n).map((_, i) => (i === low ? -3.5 : i === high ? 7.25 : 2 + Math.sin(i)));
    const { min, max, centre, sum } = scan(values, undefined);
    expect([min, max]).toEqual([-3.5, 7.25]);
    expectRelative(centre + sum / n, values.reduce((total, x) => total + x) / n, 1e-13);
  });
  fc.assert(property, { seed: 1, examples: [[8203, [8192, 8191]], [8203, [0, 8200]]] }); // prettier-ignore
});
