// The log-likelihood of censored observations of y = μ + σZ, in u = (μ, log σ) and Z's shape, if any.
import { type Bounds, OPEN } from "../../data/bounds";
import { withDifferencedAxis } from "../../math/differences";
import { type Local, withAxis } from "../../math/local";
import { censoredRows, FAR_TAIL, type Law, likelierEnd, ROW } from "./censored-rows";
import { type Terms, termsFor } from "./kernel";
import type { LogLikelihood } from "./model";

/** A distance over which a shape matters. */
export const shapeUnit = (shape: number): number => 0.25 + Math.abs(shape) / 2;

/**
 * The sums of the derivatives in the shape t. In the notation of the rows, those of P over P are
 * t: [rv], mt: −[r(vg′ + v′)], st: −[zr(vg′ + v′)] and tt: [r(v·∂g/∂t + ∂v/∂t)].
 */
function shapeSums(
  drift: Required<Law>["drift"],
  bounds: Bounds,
  terms: Terms,
  rows: Float64Array,
  shape: number,
): number[] {
  const { z, g, gz, gs, gzs, gss } = terms;
  const sums = [0, 0, 0, 0];
  bounds.w.forEach((weight, i) => {
    const logP = rows[ROW * i];
    let t = 0, mt = 0, st = 0, tt = 0; // prettier-ignore
    if (logP > FAR_TAIL) {
      for (let sign = -1; sign <= 1; sign += 2) {
        const j = sign < 0 ? bounds.lower[i] : bounds.upper[i];
        const r = j === OPEN ? 0 : sign * Math.exp(g[j] - logP);
        if (!r) continue;
        const { v, vz, vs } = drift(z[j], shape);
        const shift = r * (v * gz[j] + vz);
        t += r * v;
        mt -= shift;
        st -= z[j] * shift;
        tt += r * (v * gs[j] + vs);
      }
      mt -= t * rows[ROW * i + 1];
      st -= t * rows[ROW * i + 2];
      tt -= t * t;
    } else {
      const j = likelierEnd(bounds, terms, i);
      [t, mt, st, tt] = [gs[j], -gzs[j], -z[j] * gzs[j], gss[j]];
    }
    sums[0] += weight * t;
    sums[1] += weight * mt;
    sums[2] += weight * st;
    sums[3] += weight * tt;
  });
  return sums;
}

export function censoredLikelihood(law: Law, bounds: Bounds): LogLikelihood {
  const terms = termsFor(bounds.ends.length);
  const rowsAt = censoredRows(law, bounds, terms);
  const { w } = bounds;
  return ([location, logScale, shape]) => {
    const inverse = Math.exp(-logScale);
    function total(rows: Float64Array): Local {
      let value = 0, m = 0, s = 0, mm = 0, ms = 0, ss = 0; // prettier-ignore
      for (let i = 0, at = 0; i < w.length; i++, at += ROW) {
        value += w[i] * rows[at];
        m += w[i] * rows[at + 1];
        s += w[i] * rows[at + 2];
        mm += w[i] * rows[at + 3];
        ms += w[i] * rows[at + 4];
        ss += w[i] * rows[at + 5];
      }
      return { value, gradient: [m * inverse, s], hessian: [mm * inverse * inverse, ms * inverse, ms * inverse, ss] };
    }
    const atShape = (shape: number): Local => total(rowsAt(location, logScale, shape));
    if (shape === undefined) return atShape(0);
    if (!law.drift) return withDifferencedAxis(atShape, shape, shapeUnit(shape), law.leastShape ?? -Infinity);
    const rows = rowsAt(location, logScale, shape);
    const [t, mt, st, tt] = shapeSums(law.drift, bounds, terms, rows, shape);
    return withAxis(total(rows), t, [mt * inverse, st], tt);
  };
}
