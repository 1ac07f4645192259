// The log-likelihood of two components, in the coordinates (μ₁, μ₂ − μ₁, log σ₁, log σ₂, logit of the first's weight).
import type { Points } from "../../data/points";
import { expit, LOG_TWO_PI, softplus } from "../../math/logs";
import { inBasis } from "../../math/matrix";
import { ROW, type Rows, setRow } from "./censored-rows";
import type { LogLikelihood } from "./model";

/** Exact values under one normal component: −z²/2 − log σ − ½ log 2π. */
export function normalRows({ x }: Points): Rows {
  const rows = new Float64Array(ROW * x.length);
  return (location, logScale) => {
    const inverse = Math.exp(-logScale);
    for (let i = 0; i < x.length; i++) {
      const z = (x[i] - location) * inverse;
      setRow(rows, i, -(z * z + LOG_TWO_PI) / 2 - logScale, z, z * z - 1, -1, -2 * z, -2 * z * z);
    }
    return rows;
  };
}

/**
 * With aⱼ the log of component j's share of an observation's probability and r the first's responsibility,
 * ∇ℓ = r∇a₁ + (1 − r)∇a₂ and ∇²ℓ = r∇²a₁ + (1 − r)∇²a₂ + r(1 − r)ddᵀ, where d = ∇a₁ − ∇a₂.
 * The sums are in (m₁, s₁, m₂, s₂, logit w), the axes of each component's rows and then the weight.
 */
export function mixtureLikelihood(componentRows: () => Rows, w: ArrayLike<number>): LogLikelihood {
  const [firstRows, secondRows] = [componentRows(), componentRows()];
  return (u) => {
    const first = firstRows(u[0], u[2], 0);
    const second = secondRows(u[0] + u[1], u[3], 0);
    const [logWeight1, logWeight2] = [-softplus(-u[4]), -softplus(u[4])];
    let value = 0, n1 = 0, m1 = 0, s1 = 0, n2 = 0, m2 = 0, s2 = 0; // prettier-ignore
    // hJK is the Hessian's entry in row J and column K.
    let h00 = 0, h01 = 0, h02 = 0, h03 = 0, h04 = 0, h11 = 0, h12 = 0, h13 = 0, h14 = 0; // prettier-ignore
    let h22 = 0, h23 = 0, h24 = 0, h33 = 0, h34 = 0, h44 = 0; // prettier-ignore
    for (let i = 0, at = 0; i < w.length; i++, at += ROW) {
      const a1 = logWeight1 + first[at];
      const a2 = logWeight2 + second[at];
      const odds = Math.exp(-Math.abs(a1 - a2));
      const major = w[i] / (1 + odds);
      const r1 = a1 > a2 ? major : major * odds;
      const r2 = a1 > a2 ? major * odds : major;
      value += w[i] * ((a1 > a2 ? a1 : a2) + Math.log1p(odds));

      const d0 = first[at + 1], d1 = first[at + 2], d2 = -second[at + 1], d3 = -second[at + 2]; // prettier-ignore
      const shared = (major * odds) / (1 + odds);
      n1 += r1;
      m1 += r1 * d0;
      s1 += r1 * d1;
      n2 += r2;
      m2 -= r2 * d2;
      s2 -= r2 * d3;
      h00 += shared * d0 * d0 + r1 * first[at + 3];
      h01 += shared * d0 * d1 + r1 * first[at + 4];
      h11 += shared * d1 * d1 + r1 * first[at + 5];
      h22 += shared * d2 * d2 + r2 * second[at + 3];
      h23 += shared * d2 * d3 + r2 * second[at + 4];
      h33 += shared * d3 * d3 + r2 * second[at + 5];
      h02 += shared * d0 * d2;
      h03 += shared * d0 * d3;
      h12 += shared * d1 * d2;
      h13 += shared * d1 * d3;
      h04 += shared * d0;
      h14 += shared * d1;
      h24 += shared * d2;
      h34 += shared * d3;
      h44 += shared;
    }
    const [weight1, weight2] = [expit(u[4]), expit(-u[4])];
    h44 -= (n1 + n2) * weight1 * weight2;
    // prettier-ignore
    const hessian = [
      h00, h01, h02, h03, h04,
      h01, h11, h12, h13, h14,
      h02, h12, h22, h23, h24,
      h03, h13, h23, h33, h34,
      h04, h14, h24, h34, h44,
    ];
    const [inverse1, inverse2] = [Math.exp(-u[2]), Math.exp(-u[3])];
    const basis = [[inverse1, 0, inverse2, 0, 0], [0, 0, inverse2, 0, 0], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0], [0, 0, 0, 0, 1]]; // prettier-ignore
    const gradient = [m1 * inverse1 + m2 * inverse2, m2 * inverse2, s1, s2, n1 * weight2 - n2 * weight1];
    return { value, gradient, hessian: inBasis(hessian, basis) };
  };
}
