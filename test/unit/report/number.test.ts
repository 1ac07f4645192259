import fc from "fast-check";
import { expect, test } from "vitest";
import { formatEstimate, formatExact, formatLevel, formatSignificant } from "../../../src/report/number";

const around = (estimate, lower, upper, standardError = null) => ({
  estimate,
  standardError,
  interval: [lower, upper],
  region: [[lower, upper]],
});
const parse = (text) => Number(text.replace("−", "-").replaceAll(",", ""));

test.each([
  [around(48_812.3, 32_779.1, 118_049), "48,800", "32,800 to 118,000"],
  [around(1.5512, 0.7712, 2.7139), "1.55", "0.771 to 2.71"],
  [around(9.80392e-4, 3.5157e-4, 2.1071e-3), "9.80e-4", "3.52e-4 to 2.11e-3"],
  [
    around(1_700_000_000.123, 1_700_000_000.01, 1_700_000_000.236),
    "1,700,000,000.12",
    "1,700,000,000.01 to 1,700,000,000.24",
  ],
  [around(0, 0, 0.014867), "0", "0 to 0.0149"],
  [around(Infinity, 12.345, Infinity), "∞", "12.3 to ∞"],
  [around(-2.5e100, -Infinity, 1e99), "−2.50e100", "−∞ to 1.00e99"],
  [around(2, 1.99, 123_456.789), "2.000", "1.990 to 123,000"],
])("digits follow the uncertainty of %j", (result, estimate, region) => {
  expect(formatEstimate(result)).toMatchObject({ estimate, region });
});

test("a region in pieces names each piece, and the unit once", () => {
  const region = [
    [1, 2],
    [7, 9],
  ];
  expect(formatEstimate({ ...around(1.5, 1, 9), region }, { unit: "ms" }).region).toBe(
    "1.00 to 2.00 or 7.00 to 9.00 ms",
  );
});

test("rounding moves an estimate by at most a twentieth of its uncertainty, at any scale and offset", () => {
  const power = (min, max) => fc.double({ min, max, noNaN: true }).map((exponent) => 10 ** exponent);
  fc.assert(
    fc.property(power(-100, 100), power(-12, 3), fc.constantFrom(1, -1), (size, relative, sign) => {
      const [value, spread] = [sign * size, size * relative];
      const shown = parse(formatEstimate(around(value, value - spread, value + spread)).estimate);
      expect(Math.abs(shown - value)).toBeLessThanOrEqual(0.0501 * spread);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("figures without an uncertainty", () => {
  expect(formatSignificant(5_202_000, 6)).toBe("5,202,000");
  expect(formatExact(1234.5)).toBe("1,234.5");
  expect(formatExact(20)).toBe("20");
});

test("a level below 100% is never shown as 100%", () => {
  expect([0.95, 0.9499, 0.9987, 0.99999, 1].map(formatLevel)).toEqual([
    "95%",
    "95%",
    "99.87%",
    "99.999%",
    "over 99.9999%",
  ]);
});
