// The log-likelihood of y = μ + σZ in u = (μ, log σ, shape), from the log-density g of Z.
import type { Points } from "../../data/points";
import type { Local } from "../../math/local";
import type { LogLikelihood } from "./model";

const BLOCK = 512;
const column = (): Float64Array => new Float64Array(BLOCK);

/**
 * A block of standardised values, and room for g and its derivatives in z and in the shape (s).
 * Kernels take whole blocks since one call per value, at a call site that every model shares, is several times slower.
 */
const terms = { z: column(), g: column(), gz: column(), gzz: column(), gs: column(), gzs: column(), gss: column() };
export type Terms = typeof terms;

/** Fills the first `count` terms. */
export type Kernel = (terms: Terms, count: number, shape: number) => void;

/** With `isDensity`, each point also adds −log σ; a tail probability does not. */
export function kernelLikelihood(kernel: Kernel, points: Points, isDensity: boolean): LogLikelihood {
  const { x, w } = points;
  const { z, g, gz, gzz, gs, gzs, gss } = terms;
  return (u): Local => {
    const location = u[0];
    const inverse = Math.exp(-u[1]);
    const shaped = u.length > 2;
    let n = 0;
    let value = 0;
    // sK sums zᴷ·gz, tK sums zᴷ·gzz, and cK sums zᴷ·gzs.
    let s0 = 0, s1 = 0, t0 = 0, t1 = 0, t2 = 0, c0 = 0, c1 = 0, shape1 = 0, shape2 = 0; // prettier-ignore
    for (let start = 0; start < x.length; start += BLOCK) {
      const count = Math.min(BLOCK, x.length - start);
      for (let i = 0; i < count; i++) z[i] = (x[start + i] - location) * inverse;
      kernel(terms, count, shaped ? u[2] : 0);
      for (let i = 0; i < count; i++) {
        const weight = w[start + i];
        const slope = weight * gz[i];
        const bend = weight * gzz[i];
        n += weight;
        value += weight * g[i];
        s0 += slope;
        s1 += slope * z[i];
        t0 += bend;
        t1 += bend * z[i];
        t2 += bend * z[i] * z[i];
        if (!shaped) continue;
        c0 += weight * gzs[i];
        c1 += weight * gzs[i] * z[i];
        shape1 += weight * gs[i];
        shape2 += weight * gss[i];
      }
    }
    if (isDensity) value -= n * u[1];
    const gradient = [-s0 * inverse, -s1 - (isDensity ? n : 0)];
    const mm = t0 * inverse * inverse;
    const ms = (t1 + s0) * inverse;
    if (!shaped) return { value, gradient, hessian: [mm, ms, ms, t2 + s1] };
    gradient.push(shape1);
    return { value, gradient, hessian: [mm, ms, -c0 * inverse, ms, t2 + s1, -c1, -c0 * inverse, -c1, shape2] };
  };
}
