// Censored observations of y = μ + σZ, one by one. The density at an interval's ends gives the derivatives in μ and σ.
import { type Bounds, logProbabilities, OPEN } from "../../data/bounds";
import type { Tail } from "../../math/logs";
import { type Kernel, type Terms, termsFor } from "./kernel";

/** The density and the tails of Z. */
export interface Law {
  kernel: Kernel;
  logTail(tail: Tail, z: number, shape: number): number;
  /** v = (∂F/∂shape)/f, with its derivatives in z and the shape. Without it, those in the shape are differences. */
  drift?(z: number, shape: number): { v: number; vz: number; vs: number };
  /** The tails do not exist below this shape. */
  leastShape?: number;
}

/** A row is one observation's log-likelihood, then its derivatives in m = μ/σ and s = log σ: m, s, mm, ms and ss. */
export const ROW = 6;

/** A row for each observation. Each call reuses the array of the one before. */
export type Rows = (location: number, logScale: number, shape: number) => Float64Array;

/** Below this log-probability a light tail and its density have the same derivatives, and their ratio is lost. */
export const FAR_TAIL = -1e7;

/** The end of an observation at which the density is higher. */
export function likelierEnd({ lower, upper }: Bounds, { g }: Terms, i: number): number {
  return upper[i] === OPEN || (lower[i] !== OPEN && g[lower[i]] > g[upper[i]]) ? lower[i] : upper[i];
}

/**
 * With r = f(z)/P at each end and [·] the upper end's value less the lower's, the derivatives of P over P are
 * m: −[r], s: −[zr], mm: [rg′], ms: [r(1 + zg′)] and ss: [zr(1 + zg′)].
 */
export function censoredRows(
  { kernel, logTail }: Law,
  bounds: Bounds,
  terms: Terms = termsFor(bounds.ends.length),
): Rows {
  const { ends, lower, upper } = bounds;
  const probabilities = logProbabilities(bounds);
  const { z, g, gz, gzz } = terms;
  const rows = new Float64Array(ROW * lower.length);
  return (location, logScale, shape) => {
    const inverse = Math.exp(-logScale);
    for (let j = 0; j < ends.length; j++) z[j] = (ends[j] - location) * inverse;
    kernel(terms, ends.length, shape);
    const logP = probabilities((tail, y) => logTail(tail, (y - location) * inverse, shape));
    for (let i = 0; i < lower.length; i++) {
      let m = 0, s = 0, mm = 0, ms = 0, ss = 0; // prettier-ignore
      if (logP[i] > FAR_TAIL) {
        for (let sign = -1; sign <= 1; sign += 2) {
          const j = sign < 0 ? lower[i] : upper[i];
          const r = j === OPEN ? 0 : sign * Math.exp(g[j] - logP[i]);
          if (!r) continue;
          const stretch = r * (1 + z[j] * gz[j]);
          m -= r;
          s -= z[j] * r;
          mm += r * gz[j];
          ms += stretch;
          ss += z[j] * stretch;
        }
        mm -= m * m;
        ms -= m * s;
        ss -= s * s;
      } else if (logP[i] > -Infinity) {
        const j = likelierEnd(bounds, terms, i);
        m = -gz[j];
        s = z[j] * m;
        mm = gzz[j];
        ms = z[j] * mm - m;
        ss = z[j] * ms;
      }
      setRow(rows, i, logP[i], m, s, mm, ms, ss);
    }
    return rows;
  };
}

export function setRow(
  rows: Float64Array,
  i: number,
  value: number,
  m: number,
  s: number,
  mm: number,
  ms: number,
  ss: number,
): void {
  rows[ROW * i] = value;
  rows[ROW * i + 1] = m;
  rows[ROW * i + 2] = s;
  rows[ROW * i + 3] = mm;
  rows[ROW * i + 4] = ms;
  rows[ROW * i + 5] = ss;
}
