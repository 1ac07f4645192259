import { expect } from "vitest";

/** Infinities must match exactly, and NaN matches nothing. */
export function expectNear(actual, wanted, tolerance, what = "") {
  if (actual === wanted) return;
  expect(Math.abs(actual - wanted), `${what}: ${actual}, wanted ${wanted}`).toBeLessThanOrEqual(
    Number.isFinite(wanted) ? tolerance : 0,
  );
}

export const expectRelative = (actual, wanted, tolerance, what = "") =>
  expectNear(actual, wanted, tolerance * Math.abs(wanted), what);

/** Entries are judged against the diagonal, as some are zero. */
export function expectMatrix(actual, wanted, tolerance, what = "") {
  expect(actual).toHaveLength(wanted.length);
  wanted.forEach((row, i) =>
    row.forEach((entry, j) =>
      expectNear(
        actual[i][j],
        entry,
        tolerance * Math.sqrt(Math.abs(wanted[i][i] * wanted[j][j])),
        `${what}[${i}][${j}]`,
      ),
    ),
  );
}

/** Two results agree to a share of the second one's own uncertainty. */
export function expectSameEstimate(actual, wanted, tolerance, what = "") {
  const reaches = wanted.interval
    .map((end) => Math.abs(end - wanted.estimate))
    .filter((reach) => reach > 0 && reach < Infinity);
  const spread =
    wanted.standardError ??
    (reaches.length ? Math.min(...reaches) : Math.abs(wanted.interval.find(Number.isFinite) ?? 0));
  const grain = (value) => 2e-14 * Math.abs(value);
  expectNear(actual.estimate, wanted.estimate, tolerance * spread + grain(wanted.estimate), `${what} estimate`);
  wanted.interval.forEach((end, i) => {
    const reach = Math.abs(Number.isFinite(wanted.estimate) ? end - wanted.estimate : end);
    expectNear(actual.interval[i], end, tolerance * Math.max(spread, reach) + grain(end), `${what} end ${i}`);
  });
}
