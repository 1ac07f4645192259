// Where a formula can be sharp.
import type { IsSmooth } from "../data/halves";
import type { Interval } from "../math/interval";
import type { Coordinates } from "../models/kit/model";
import { POINTS, type Term, termsUnder } from "./graph";
import { Program } from "./program";
import { degreeOf } from "./sides";

/** Terms such as x − m and log(x) − 2. A peak lies where one of them is 0. */
export function differencesIn(logDensity: Term): Term[] {
  return termsUnder([logDensity]).filter(
    ({ op, isArray, args: [a, b] }) =>
      op === "add" && isArray && !a.isArray && (b.uses === POINTS || degreeOf(b) === 1),
  );
}

/** Where a difference without parameters is 0, if it is linear in x or in log x. */
export function fixedZerosOf(difference: Term): number[] {
  if (difference.uses !== POINTS) return [];
  const { 0: atZero, 1: atOne, 2: atE } = new Program([difference]).each([], [0, 1, Math.E]);
  return [Number.isFinite(atZero) ? atZero / (atZero - atOne) : Math.exp(atOne / (atOne - atE))].filter(
    Number.isFinite,
  );
}

/** A run must keep its distance from the ends of the support, and from the zeros of the `rough` terms. */
export function clearOf(rough: readonly Program[], u: Coordinates, [min, max]: Interval): IsSmooth {
  return (low, high, share) =>
    high - low <= share * Math.min(low - min, max - high) &&
    rough.every((term) => {
      const { 0: a, 1: b } = term.each(u, [low, high]);
      return Math.abs(b - a) <= share * Math.min(Math.abs(a), Math.abs(b));
    });
}
