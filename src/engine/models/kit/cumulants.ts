/** What gives the moments of e^(sZ). */
export interface Cumulants {
  /** κ₁ to κ₄ of Z. */
  first: readonly [number, number, number, number];
  /** K(s) = log E e^(sZ); +∞ where that diverges. */
  generating(s: number): number;
}

const SERIES_BELOW = 1e-3;

/** log E e^(sZ). */
export function logMeanOfExp({ first: [k1, k2, k3, k4], generating }: Cumulants, s: number): number {
  return Math.abs(s) < SERIES_BELOW ? s * (k1 + s * (k2 / 2 + s * (k3 / 6 + (s * k4) / 24))) : generating(s);
}

/** log(sd(e^(sZ))/|s|), from Var = e^(2K(s))·(e^(K(2s) − 2K(s)) − 1). It is smooth through s = 0. */
export function logSdOfExpOver(cumulants: Cumulants, s: number): number {
  const [, k2, k3, k4] = cumulants.first;
  const logMean = logMeanOfExp(cumulants, s);
  if (Math.abs(s) < SERIES_BELOW) {
    const excess = k2 + s * (k3 + (s * 7 * k4) / 12);
    return logMean + Math.log(excess * (1 + (excess * s * s) / 2)) / 2;
  }
  if (cumulants.generating(2 * s) === Infinity) return Infinity;
  const excess = cumulants.generating(2 * s) - 2 * logMean;
  return logMean + (excess + Math.log(-Math.expm1(-excess))) / 2 - Math.log(Math.abs(s));
}
