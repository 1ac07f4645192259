import { expect } from "vitest";
import { constantOf } from "../../../bench/members";
import { Dataset, findModel, fitModel } from "../../../src/engine";
import { drawFrom, truths } from "../engine/members";

export const BULBS = [1020, 980, 1100, 950, 1050];
export const THREE_IN_TWELVE = [0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export function fitOf(
  id,
  values,
  { fix = {}, upper, weights, resolution }: Record<string, never | object | number> = {},
) {
  const array = (numbers) => numbers && Float64Array.from(numbers);
  const sample = { values: array(values), upper: array(upper), weights: array(weights), resolution };
  return fitModel(findModel(id), new Dataset(sample as never), fix as never);
}

/** A fit of a model to a seeded sample from itself. */
export const ownFit = (id, n = 200) =>
  fitOf(id, drawFrom(id, truths[id][0], n, 3), { fix: constantOf(id, truths[id][0]) });

/** Three events and two units still running: 3 events in 1,500 hours. */
export const CENSORED = { values: [100, 200, 300, 400, 500], upper: [100, 200, 300, Infinity, Infinity] };

export function near(actual, expected, tolerance = 1e-6) {
  expect(Math.abs(actual - expected), `${actual} against ${expected}`).toBeLessThanOrEqual(
    tolerance * (Math.abs(expected) || 1),
  );
}
