// Synthetic, worked and deliberately hard samples. The answers were computed with mpmath at 40 to 80 digits.
import { expect, test } from "vitest";
import { fit, Refusal } from "../../../src";
import stored from "../../fixtures/engine/fits.json";
import { expectMatrix, expectNear, expectRelative, expectSameEstimate } from "./near";

const LARGE_SAMPLE_K = Math.exp(-3.841458820694124 / 2);
const cases = JSON.parse(JSON.stringify(stored), (_, value) => (/^-?Infinity$/.test(value) ? Number(value) : value));
const run = ({ values, k = LARGE_SAMPLE_K, ...options }) => fit(values, { ...options, k });

test.each(cases.filter((each) => each.expect.refuse))("$id is refused", (each) => {
  expect(() => run(each)).toThrow(Refusal);
});

test.each(cases.filter((each) => !each.expect.refuse))("$id", (each) => {
  const [result, wanted] = [run(each), each.expect];
  expect(result.status).toBe(wanted.status);
  expectNear(result.logLikelihood, wanted.logLikelihood, 1e-7 + 1e-9 * Math.abs(wanted.logLikelihood));
  for (const [name, estimate] of Object.entries({ ...wanted.parameters, ...wanted.quantities })) {
    const found = result.parameters[name] ?? result.quantities[name];
    expectSameEstimate(found, { interval: found.interval, ...estimate }, 1e-5, name);
    if (estimate.standardError === null) expect(found.standardError).toBeNull();
    if (estimate.standardError) expectRelative(found.standardError, estimate.standardError, 1e-4, name);
    if (estimate.region) expect(found.region).toHaveLength(estimate.region.length);
    estimate.region?.flat().forEach((end, i) => expectRelative(found.region.flat()[i], end, 1e-5, name));
  }
  for (const kind of ["observed", "expected"]) if (wanted[kind]) expectMatrix(result[kind], wanted[kind], 1e-5, kind);
});
