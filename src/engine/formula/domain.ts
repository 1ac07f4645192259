// The support as a range of t, with a rule for integrating or summing over any part of it.
import { clamp } from "../math/local";
import { type Stretch, stretchOver } from "./ranges";

/** Σ w·exp(logSlope)·f(x) is the integral or sum. */
export interface Rule {
  x: number[];
  w: number[];
  logSlope: number[];
  /** `gauss`: its first nodes are the Gauss–Legendre ones, which show its error. `unsound`: it must be split. */
  kind: "exact" | "gauss" | "unsound";
}

export interface Domain extends Omit<Stretch, "term"> {
  /** How far t can go before x overflows or loses its digits. */
  min: number;
  max: number;
  /** How far from the peak a tail is taken to have become a power law. */
  reach: number;
  /** Whether the support goes on beyond t, on the side given by −1 or 1. */
  continues(t: number, side: number): boolean;
  /** The least step that makes sense at t. */
  grain(t: number): number;
  rule(from: number, to: number): Rule;
}

const ORDER = 16;

/** P₀(z) to P₁₆(z), by (k + 1)Pₖ₊₁ = (2k + 1)zPₖ − kPₖ₋₁. */
function legendre(z: number): number[] {
  const p = [1, z];
  for (let k = 1; k < ORDER; k++) p.push(((2 * k + 1) * z * p[k] - k * p[k - 1]) / (k + 1));
  return p;
}

/** The Gauss–Legendre rule on (0, 1), with the two highest polynomials that its nodes can tell apart. */
export const GAUSS = Array.from({ length: ORDER }, (_, i) => {
  let z = -Math.cos((Math.PI * (i + 0.75)) / (ORDER + 0.5));
  const slope = (p: number[]): number => (ORDER * (z * p[ORDER] - p[ORDER - 1])) / (z * z - 1);
  for (let step = 0; step < 6; step++) z -= legendre(z)[ORDER] / slope(legendre(z));
  const p = legendre(z);
  return { at: (1 + z) / 2, weight: 1 / ((1 - z * z) * slope(p) ** 2), even: p[ORDER - 2], odd: p[ORDER - 1] };
});

function gaussRule({ toValue, logSlope }: Omit<Stretch, "term">, from: number, to: number): Rule {
  const rule: Rule = { x: [], w: [], logSlope: [], kind: "gauss" };
  for (const { at, weight } of GAUSS) {
    const t = from + at * (to - from);
    rule.x.push(toValue(t));
    rule.w.push(weight * (to - from));
    rule.logSlope.push(logSlope(t));
  }
  return rule;
}

const roundingAt = (t: number): number => 1e-14 * Math.abs(t) + 1e-18;

const LARGEST_T = 700;

/** Nearer than this to an end, relative to the end's size, the distance from it has too few digits. */
const NEAREST = 1e-8;

export function measurementDomain(min: number, max: number): Domain {
  const stretch = stretchOver(min, max);
  const limit = (end: number, side: number): number => {
    const gap = Math.min(NEAREST * Math.abs(end), 1e-4 * (max - min));
    return Number.isFinite(end) ? clamp(stretch.fromValue(end - side * gap), -LARGEST_T, LARGEST_T) : side * LARGEST_T;
  };
  return {
    ...stretch,
    min: limit(min, -1),
    max: limit(max, 1),
    reach: 150,
    continues: () => true,
    grain: roundingAt,
    rule: (from, to) => gaussRule(stretch, from, to),
  };
}

const LONGEST_SUM = 200;

/** Weights of the four counts at an end of a run: two summed directly, and Euler–Maclaurin's δ/24 − 17δ³/5760. */
const END_WEIGHTS = [1 + 17 / 5760, 1 - 291 / 5760, 291 / 5760, -17 / 5760];

/** t = log(1 + x − min). A long run of counts, over which the formula is smooth, is summed as an integral. */
export function countDomain(min: number, max: number): Domain {
  const smooth = {
    toValue: (t: number) => min + Math.expm1(t),
    fromValue: (x: number) => Math.log1p(x - min),
    logSlope: (t: number) => t,
  };
  const end = smooth.fromValue(max + 0.5);
  return {
    ...smooth,
    toValue: (t) => Math.min(max, Math.round(smooth.toValue(t))),
    min: 0,
    max: Math.min(end, Math.log(Number.MAX_SAFE_INTEGER / 4)),
    reach: 15,
    continues: (t, side) => (side > 0 ? t < end : t > 0),
    grain: (t) => Math.max(Math.exp(-t), roundingAt(t)),
    rule(from, to) {
      const [first, last] = [Math.ceil(smooth.toValue(from)), Math.ceil(smooth.toValue(to)) - 1];
      const isShort = last - first < LONGEST_SUM;
      const rule: Rule = isShort
        ? { x: [], w: [], logSlope: [], kind: "exact" }
        : gaussRule(smooth, smooth.fromValue(first + 1.5), smooth.fromValue(last - 1.5));
      const add = (x: number, w: number): void => {
        rule.x.push(x);
        rule.w.push(w);
        rule.logSlope.push(0);
      };
      if (isShort) for (let x = first; x <= last; x++) add(x, 1);
      else END_WEIGHTS.forEach((w, i) => [first + i, last - i].forEach((x) => add(x, w)));
      if (!isShort && Math.min(first - min, max - last) < LONGEST_SUM / 2) rule.kind = "unsound";
      return rule;
    },
  };
}
