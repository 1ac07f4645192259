export interface Node {
  at: number;
  weight: number;
}

const STEP = 1 / 12;
const REACH = 37;

/** The tanh-sinh rule on (0, 1), which tolerates singular ends: p = 1/(1 + e^(−π sinh t)). */
export const UNIT_INTERVAL_RULE: readonly Node[] = Array.from({ length: 2 * REACH + 1 }, (_, i) => {
  const t = (i - REACH) * STEP;
  const exponent = Math.PI * Math.sinh(t);
  return {
    at: 1 / (1 + Math.exp(-exponent)),
    weight: (STEP * Math.PI * Math.cosh(t)) / (2 + 2 * Math.cosh(exponent)),
  };
});

export function integrate(f: (x: number) => number, from: number, to: number): number {
  let sum = 0;
  for (const { at, weight } of UNIT_INTERVAL_RULE) sum += weight * f(from + at * (to - from));
  return sum * (to - from);
}
