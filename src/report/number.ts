import type { Cutoff, Estimate, Interval } from "../engine/results";

/** Outside these powers of ten, a plain decimal is harder to read than an exponent. */
const SMALLEST_PLAIN = -3;
const MOST_TRAILING_ZEROS = 5;
const DOUBLE_DIGITS = 17;

const magnitude = (value: number): number => Number(value.toExponential().split("e")[1]);

/** Making a format takes far longer than using one, and a chart's ticks need many. */
const formats: Intl.NumberFormat[] = [];
const withDecimals = (count: number): Intl.NumberFormat =>
  (formats[count] ??= new Intl.NumberFormat("en-US", { minimumFractionDigits: count, maximumFractionDigits: count }));

/** `value` with its last digit at 10^`place`. */
export function formatToPlace(value: number, place: number, exponent: boolean = false): string {
  if (!Number.isFinite(value)) return value > 0 ? "∞" : "−∞";
  if (value === 0) return "0";
  const digits = Math.min(Math.max(magnitude(value) - place + 1, 1), DOUBLE_DIGITS);
  const last = magnitude(value) - digits + 1;
  const plain = !exponent && magnitude(value) >= SMALLEST_PLAIN && last <= MOST_TRAILING_ZEROS;
  const text = plain
    ? withDecimals(Math.max(0, -last)).format(Number(value.toPrecision(digits)))
    : value.toExponential(digits - 1).replace("e+", "e");
  return text.replace(/^-/, "−");
}

/** `value` to a number of significant digits, for figures that have no uncertainty of their own. */
export function formatSignificant(value: number, digits: number = 3): string {
  return formatToPlace(value, Number.isFinite(value) ? magnitude(value) - digits + 1 : 0);
}

/** A figure that the user gave or a count, with every digit and no padding. */
export function formatExact(value: number): string {
  return formatSignificant(value, value.toExponential().replace(/e.*|\D/g, "").length);
}

/** A count or total weight. */
export const formatCount = (count: number): string => count.toLocaleString("en-US", { maximumFractionDigits: 2 });

const CURRENCY_SIGN = /^[A-Z]{0,2}\p{Sc}$/u;

/** A unit follows the figures, but a currency sign goes before each: "2 to 5 ms", "−$2 to $5". */
export function withUnit(text: string, unit?: string): string {
  if (!unit) return text;
  return CURRENCY_SIGN.test(unit) ? text.replace(/\d\S*/g, (figure) => unit + figure) : `${text} ${unit}`;
}

/** The distance to the nearest end of the interval that says anything about precision. */
function uncertainty({ estimate, interval }: Pick<Estimate, "estimate" | "interval">): number {
  return Math.min(...interval.map((end) => Math.abs(end - estimate) || Infinity));
}

export interface EstimateText {
  estimate: string;
  /** Empty where there is none. */
  standardError: string;
  /** Every piece of the region, as in "1.2 to 3.4 or 7.0 to ∞". */
  region: string;
}

interface EstimateStyle {
  unit?: string;
  /** Significant digits at the least. */
  digits?: number;
}

/**
 * Digits follow the uncertainty: each figure shows two digits of it, however large the offset,
 * and three significant digits at the least.
 */
export function formatEstimate(
  result: Pick<Estimate, "estimate" | "standardError" | "interval" | "region">,
  { unit, digits = 3 }: EstimateStyle = {},
): EstimateText {
  const spread = uncertainty(result);
  const place = Number.isFinite(spread) ? magnitude(spread) - digits + 2 : Infinity;
  // Small figures that stand side by side share one notation.
  const sizes = [result.estimate, ...result.interval].filter((value) => value && Number.isFinite(value)).map(magnitude);
  const exponent = Math.min(...sizes) < SMALLEST_PLAIN && Math.max(...sizes) <= SMALLEST_PLAIN;
  const figure = (value: number): string => {
    if (!Number.isFinite(value)) return formatSignificant(value);
    const ownPlace = magnitude(value) - digits + 1;
    // The far end of a lopsided interval is not known to the precision of the near one.
    const distance = Math.abs(value - result.estimate);
    const farPlace = Number.isFinite(distance) && distance > 0 ? magnitude(distance) - digits + 1 : -Infinity;
    return formatToPlace(value, Math.min(ownPlace, Math.max(place, farPlace)), exponent);
  };
  const piece = ([lower, upper]: Interval): string => `${figure(lower)} to ${figure(upper)}`;
  return {
    estimate: withUnit(figure(result.estimate), unit),
    standardError: result.standardError === null ? "" : formatSignificant(result.standardError, digits),
    region: withUnit(result.region.map(piece).join(" or "), unit),
  };
}

/** "95%" or "99.87%", and never "100%" for a level below it. */
export function formatLevel(level: number): string {
  const shortfall = 100 * (1 - level);
  if (shortfall < 1e-6) return "over 99.9999%";
  return `${Number((100 * level).toFixed(Math.max(1, 1 - magnitude(shortfall))))}%`;
}

export const formatK = (k: number): string => formatExact(Number(k.toPrecision(4)));

/** "95%, k = 0.1465". */
export const formatCutoff = ({ level, k }: Cutoff): string => `${formatLevel(level)}, k = ${formatK(k)}`;

/** Differences in log-likelihood matter to a fixed number of decimals, whatever its size. */
export const formatLogLikelihood = (value: number): string => formatToPlace(value, -4);
