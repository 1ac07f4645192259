export const LOG_TWO_PI = Math.log(2 * Math.PI);

/** Which tail of a distribution: P(X ≤ x) or P(X > x). */
export type Tail = "lower" | "upper";

/** log(1 − eˣ) for x ≤ 0. */
export function log1mExp(x: number): number {
  return x > -Math.LN2 ? Math.log(-Math.expm1(Math.min(x, 0))) : Math.log1p(-Math.exp(x));
}

/** The log of the wanted tail, given the log of a known one. */
export function asTail(wanted: Tail, known: Tail, logProbability: number): number {
  return wanted === known ? logProbability : log1mExp(logProbability);
}

/** log(1 + eˣ). */
export function softplus(x: number): number {
  return Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
}

/** log(eᵃ + eᵇ). */
export function logAddExp(a: number, b: number): number {
  return a === -Infinity || b === -Infinity ? Math.max(a, b) : Math.max(a, b) + softplus(-Math.abs(a - b));
}

export function logit(p: number): number {
  return Math.log(p) - Math.log1p(-p);
}

/** 1/(1 + e⁻ˣ). */
export function expit(x: number): number {
  return 1 / (1 + Math.exp(-x));
}

/** eˣ − 1 − x, by its series where the terms cancel. */
export function expm1mx(x: number): number {
  if (Math.abs(x) > 0.1) return x === Infinity ? x : Math.expm1(x) - x;
  let sum = 1;
  for (let k = 11; k > 2; k--) sum = 1 + (sum * x) / k;
  return (sum * x * x) / 2;
}

/** (e^(ξa) − 1)/ξ, which is a at ξ = 0. */
export function expm1Over(shape: number, a: number): number {
  return shape === 0 ? a : Math.expm1(shape * a) / shape;
}

/** A function's value with its first two derivatives. */
export interface Expansion {
  value: number;
  first: number;
  second: number;
}

/** A = log(1 + ξz)/ξ, the inverse of `expm1Over`, with its derivatives in ξ; by its series near ξz = 0. */
export function log1pOver(shape: number, z: number): Expansion {
  const t = shape * z;
  let value, first, second;
  if (Math.abs(t) > 0.02) {
    const inverse = 1 / shape;
    const ratio = z / (1 + t);
    value = Math.log1p(t) * inverse;
    first = (ratio - value) * inverse;
    second = -(ratio * ratio + 2 * first) * inverse;
  } else {
    // A″/z³ = Σ (−t)ᵏ (k+1)(k+2)/(k+3); the recurrences above, run backwards, give the rest.
    const tail = 30 / 7 - t * (21 / 4 - t * (56 / 9 - t * (36 / 5 - (t * 90) / 11)));
    const series = 2 / 3 - t * (3 / 2 - t * (12 / 5 - t * (10 / 3 - t * tail)));
    const ratio = 1 / (1 + t);
    const slope = -(ratio * ratio + t * series) / 2;
    value = z * (ratio - t * slope);
    first = z * z * slope;
    second = z * z * z * series;
  }
  return { value, first, second };
}
