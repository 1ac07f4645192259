// The log-likelihood of y = μ + σZ in u = (μ, log σ, shape), from the log-density g of Z.
import type { Points } from "../../data/points";
import type { Local } from "../../math/local";
import { pick, submatrix } from "../../math/matrix";
import type { LogLikelihood } from "./model";

/** Standardised values, and room for g and its derivatives in z and in the shape (s). */
export type Terms = Record<"z" | "g" | "gz" | "gzz" | "gs" | "gzs" | "gss", Float64Array>;

export function termsFor(count: number): Terms {
  const { buffer } = new Float64Array(7 * count);
  const column = (i: number): Float64Array => new Float64Array(buffer, 8 * i * count, count);
  return { z: column(0), g: column(1), gz: column(2), gzz: column(3), gs: column(4), gzs: column(5), gss: column(6) };
}

/** Kernels take whole blocks since one call per value, at a call site that every model shares, is several times slower. */
const BLOCK = 512;
const terms = termsFor(BLOCK);

/** Fills the first `count` terms. */
export type Kernel = (terms: Terms, count: number, shape: number) => void;

export function kernelLikelihood(kernel: Kernel, points: Points): LogLikelihood {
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
    value -= n * u[1];
    const gradient = [-s0 * inverse, -s1 - n];
    const mm = t0 * inverse * inverse;
    const ms = (t1 + s0) * inverse;
    if (!shaped) return { value, gradient, hessian: [mm, ms, ms, t2 + s1] };
    gradient.push(shape1);
    return { value, gradient, hessian: [mm, ms, -c0 * inverse, ms, t2 + s1, -c1, -c0 * inverse, -c1, shape2] };
  };
}

/** For a model that has only some of (μ, log σ, shape) as its coordinates. The others are 0. */
export function inAxes(axes: number[], whole: LogLikelihood): LogLikelihood {
  return (u) => {
    const { value, gradient, hessian } = whole([0, 1, 2].map((axis) => u[axes.indexOf(axis)] ?? 0));
    return { value, gradient: pick(gradient, axes), hessian: submatrix(hessian, axes, 1) };
  };
}
