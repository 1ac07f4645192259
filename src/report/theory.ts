// Figures of the teaching views.
import type { Estimate, Interval } from "../engine/results";
import type { Simulated } from "../engine/theory";
import { formatCount, formatEstimate, formatExact, formatSignificant, formatToPlace } from "./number";

/** A positive number given by its natural log, which may be far outside the range of a double. */
export function formatFromLog(log: number, digits: number = 3): string {
  if (Math.abs(log) < 700 || !Number.isFinite(log)) return formatSignificant(Math.exp(log), digits);
  const power = Math.floor(log / Math.LN10);
  const [mantissa, carry] = Math.exp(log - power * Math.LN10)
    .toExponential(digits - 1)
    .split("e");
  return `${Math.abs(log) < 1e9 ? mantissa : 1}e${formatCount(power + Number(carry))}`;
}

/** Without the zeros that would pad it to that many digits. */
export const formatUpTo = (value: number, digits: number): string =>
  Number.isFinite(value) ? formatExact(Number(value.toPrecision(digits))) : formatSignificant(value);

/** Ten digits, and as many more of a double's fifteen as a large sum needs. No zero stands for a digit that is lost. */
export function formatStatistic(value: number): string {
  const wholeDigits = Math.floor(Math.log10(Math.abs(value))) + 1;
  if (wholeDigits > 15) return formatToPlace(value, wholeDigits - 15, true);
  return formatUpTo(value, Math.min(Math.max(wholeDigits + 4, 10), 15));
}

export const formatPercent = (share: number): string => `${formatSignificant(100 * share)}%`;

/** Any interval, to the digits that suit the estimate that it is about. */
export function formatInterval({ estimate }: Estimate, interval: Interval, unit?: string): string {
  return formatEstimate({ estimate, standardError: null, interval, region: [interval] }, { unit }).region;
}

/** "0.213 ± 0.015". An error that is only rounding is left out. */
export function formatSimulated({ value, error }: Simulated): string {
  if (!Number.isFinite(value)) return "none";
  if (!(error > 1e-9 * Math.abs(value))) return formatUpTo(value, 4);
  const place = Math.floor(Math.log10(error)) - 1;
  const digits = Math.max(1, Math.floor(Math.log10(Math.abs(value) || error)) - place + 1);
  return `${formatSignificant(value, digits)} ± ${formatSignificant(error, 2)}`;
}

export const formatCoverage = ({ value, error }: Simulated): string =>
  `${(100 * value).toFixed(1)}% ± ${(100 * error).toFixed(1)}`;

/** A value picked with the pointer, with no more digits than a pixel of this range is worth. */
export function roundWithin(value: number, [low, high]: Interval): number {
  const step = Math.min((high - low) / 200, low > 0 ? value / 50 : Infinity);
  const digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(step)) + 1;
  return digits >= 1 ? Number(value.toPrecision(Math.min(17, digits))) : 0;
}
