// Sorts intervals by width. Narrow ones are taken as exact values, since differences of tails would lose their digits.
import type { Rule } from "../data/gauss-rule";
import { addInterval, type Intervals, noIntervals } from "../data/intervals";
import { merge, type Points, quantileOf, spreadOf, tally } from "../data/points";
import { clamp } from "../math/local";
import type { Coordinates } from "../models/kit/model";
import type { Family } from "./family";

/** An interval narrower than this share of the data's spread, and of its distance from the support's ends, has probability density × width, to seven digits unless the density has a sharp peak. */
const NARROW = 1e-3;

/** How far that may move an estimate, in standard errors. */
const MOST_SHIFT = 5e-5;

/** Whether the density bends too much within an interval for it to count as narrow. */
export type BendTest = (lower: number, upper: number) => boolean;

/**
 * The width below which an interval is narrow. One that ends at a stand-in for ∞, such as 9999, has its middle far out
 * and widens the spread, so that is judged again with each interval as near to the narrow ones as it reaches.
 */
export function narrowLimit({ lower, upper, w }: Intervals, others: Points, typical: Points): number {
  const limit = NARROW * spreadOf(typical);
  const middles = lower.flatMap((low, i) => (upper[i] - low < limit ? [(low + upper[i]) / 2] : []));
  if (middles.length === 0) return 0;
  const centre = quantileOf(tally(middles, undefined), 0.5);
  const nearest = lower.map((low, i) => clamp(centre, low, upper[i]));
  return Math.min(limit, NARROW * spreadOf(merge([others, tally(nearest, w.map(Math.abs))])));
}

/** A quarter of the data's spread: over that, one rule of quadrature nearly always follows the density. */
export const shortLimit = (typical: Points): number => spreadOf(typical) / 4;

export function partByWidth(
  { lower, upper, w }: Intervals,
  limits: { narrow: number; short: number },
  { min, max }: Family,
  bends?: BendTest,
): Record<"narrow" | "short" | "wide", Intervals> {
  const [narrow, short, wide] = [noIntervals(), noIntervals(), noIntervals()];
  w.forEach((weight, i) => {
    const widest = Math.min(limits.narrow, NARROW * (lower[i] - min), NARROW * (max - upper[i]));
    const isNarrow = upper[i] - lower[i] < widest && !bends?.(lower[i], upper[i]);
    const isShort = upper[i] - lower[i] < limits.short && lower[i] > min && upper[i] < max;
    addInterval(isNarrow ? narrow : isShort ? short : wide, lower[i], upper[i], weight);
  });
  return { narrow, short, wide };
}

/** The middles of positive and of negative weight, and Σ w·log(width). */
export function asMiddles({ lower, upper, w }: Intervals): { positive: Points; negative: Points; logWidths: number } {
  const bySign = [0, 1].map((): Rule => ({ x: [], w: [] }));
  let logWidths = 0;
  w.forEach((weight, i) => {
    bySign[+(weight < 0)].x.push((lower[i] + upper[i]) / 2);
    bySign[+(weight < 0)].w.push(Math.abs(weight));
    logWidths += weight * Math.log(upper[i] - lower[i]);
  });
  const [positive, negative] = bySign.map(({ x, w }) => tally(x, w));
  return { positive, negative, logWidths };
}

/**
 * A test for intervals that are narrow against the data but not against a peak of the member u, if there are any.
 * By Simpson's rule, density × width errs by the share e = (f(lower) + f(upper) − 2f(middle)) / 6f(middle),
 * and an estimate by about √(Σ w·e²) standard errors.
 */
export function bendTestAt(family: Family, u: Coordinates, narrow: Intervals, n: number): BendTest | undefined {
  function error(lower: number, upper: number): number {
    const middle = family.logDensity((lower + upper) / 2, u);
    const rise = (end: number): number => Math.expm1(family.logDensity(end, u) - middle);
    return Math.abs(rise(lower) + rise(upper)) / 6;
  }
  let square = 0;
  for (let i = 0; i < narrow.w.length && square < MOST_SHIFT ** 2; i++)
    square += Math.abs(narrow.w[i]) * error(narrow.lower[i], narrow.upper[i]) ** 2;
  return square < MOST_SHIFT ** 2 ? undefined : (lower, upper) => !(error(lower, upper) < MOST_SHIFT / Math.sqrt(n));
}
