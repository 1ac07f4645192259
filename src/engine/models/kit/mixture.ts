// Two normal components in y, in the coordinates (μ₁, μ₂ − μ₁, log σ₁, log σ₂, logit of the first's weight).
import erfcx from "@stdlib/math-base-special-erfcx";
import { randomNormal } from "d3-random";
import { merge, type Points } from "../../data/points";
import { zeros } from "../../math/local";
import { expit, LOG_TWO_PI, logAddExp, softplus } from "../../math/logs";
import { inBasis } from "../../math/matrix";
import { normalLogTail, normalQuantile } from "../../math/tails";
import { linearMeasure, type Measure } from "../../optimize/measure";
import { mixtureStarts } from "./mixture-starts";
import { type Coordinates, FREE, FROM_ZERO, type LogLikelihood, type Model, SHIFTING } from "./model";
import { fromLogOdds, parameter, type Parameter } from "./parameters";
import { NO_REDUCTION } from "./textbook";

export interface Component {
  weight: number;
  mean: number;
  sd: number;
}

export function components(u: Coordinates): [Component, Component] {
  return [
    { weight: expit(u[4]), mean: u[0], sd: Math.exp(u[2]) },
    { weight: expit(-u[4]), mean: u[0] + u[1], sd: Math.exp(u[3]) },
  ];
}

export const WEIGHT: Parameter = parameter("weight", "w", 4, fromLogOdds);
export const SECOND_MEAN: Measure = linearMeasure([1, 1, 0, 0, 0]);

/** The working axes, written in (μ₁, μ₂, log σ₁, log σ₂, logit w). */
const BASIS = [0, 1, 2, 3, 4].map((axis) => [0, 1, 2, 3, 4].map((i) => Number(i === axis || (axis === 0 && i === 1))));

/**
 * With aⱼ the log of component j's share of the density and r the first's responsibility, ∇ℓ = r∇a₁ + (1 − r)∇a₂ and
 * ∇²ℓ = r∇²a₁ + (1 − r)∇²a₂ + r(1 − r)ddᵀ, where d = ∇a₁ − ∇a₂.
 */
function likelihood({ x, w }: Points): LogLikelihood {
  const d = new Float64Array([0, 0, 0, 0, 1]);
  return (u) => {
    const [first, second] = components(u);
    const base1 = -softplus(-u[4]) - u[2] - LOG_TWO_PI / 2;
    const base2 = -softplus(u[4]) - u[3] - LOG_TWO_PI / 2;
    const inverse1 = 1 / first.sd;
    const inverse2 = 1 / second.sd;
    const hessian = zeros(25);
    // Σ r·zᵏ for each component.
    let value = 0, n1 = 0, s1 = 0, q1 = 0, n2 = 0, s2 = 0, q2 = 0; // prettier-ignore
    for (let i = 0; i < x.length; i++) {
      const z1 = (x[i] - first.mean) * inverse1;
      const z2 = (x[i] - second.mean) * inverse2;
      const a1 = base1 - (z1 * z1) / 2;
      const a2 = base2 - (z2 * z2) / 2;
      const odds = Math.exp(-Math.abs(a1 - a2));
      const major = w[i] / (1 + odds);
      const r1 = a1 > a2 ? major : major * odds;
      const r2 = a1 > a2 ? major * odds : major;
      value += w[i] * (Math.max(a1, a2) + Math.log1p(odds));
      n1 += r1;
      s1 += r1 * z1;
      q1 += r1 * z1 * z1;
      n2 += r2;
      s2 += r2 * z2;
      q2 += r2 * z2 * z2;
      if (odds < 1e-30) continue;
      d[0] = z1 * inverse1;
      d[1] = -z2 * inverse2;
      d[2] = z1 * z1 - 1;
      d[3] = 1 - z2 * z2;
      const shared = (r1 * r2) / w[i];
      for (let j = 0; j < 5; j++) for (let k = j; k < 5; k++) hessian[5 * j + k] += shared * d[j] * d[k];
    }
    hessian[0] -= n1 * inverse1 * inverse1;
    hessian[2] -= 2 * s1 * inverse1;
    hessian[12] -= 2 * q1;
    hessian[6] -= n2 * inverse2 * inverse2;
    hessian[8] -= 2 * s2 * inverse2;
    hessian[18] -= 2 * q2;
    hessian[24] -= (n1 + n2) * first.weight * second.weight;
    for (let j = 0; j < 5; j++) for (let k = 0; k < j; k++) hessian[5 * j + k] = hessian[5 * k + j];
    const gradient = [
      s1 * inverse1 + s2 * inverse2,
      s2 * inverse2,
      q1 - n1,
      q2 - n2,
      n1 * second.weight - n2 * first.weight,
    ];
    return { value, gradient, hessian: inBasis(hessian, BASIS) };
  };
}

/** The trapezoid rule over one component, fine enough to resolve the narrower one. */
function componentNodes({ weight, mean, sd }: Component, narrowest: number): Points {
  const step = Math.max(0.002, (0.15 * narrowest) / sd);
  const z = Array.from({ length: Math.ceil(16 / step) }, (_, i) => i * step - 8);
  return { x: z.map((z) => mean + sd * z), w: z.map((z) => weight * step * Math.exp(-(z * z + LOG_TWO_PI) / 2)) };
}

/** It lies between the components' own quantiles. Newton's steps use the density, and halve the bracket if they leave it. */
function quantile(p: number, u: Coordinates): number {
  const parts = components(u);
  const side = p < 0.5 ? -1 : 1;
  const [first, second] = parts.map(({ mean, sd }) => mean + sd * normalQuantile(p));
  let [low, high] = [Math.min(first, second), Math.max(first, second)];
  let y = parts[0].weight * first + parts[1].weight * second;
  for (let count = 0; count < 200; count++) {
    let excess = -Math.min(p, 1 - p);
    let density = 0;
    for (const { weight, mean, sd } of parts) {
      const z = (side * (y - mean)) / sd;
      const height = Math.exp((-z * z) / 2);
      const far = (height * erfcx(Math.abs(z) / Math.SQRT2)) / 2;
      excess += weight * (z > 0 ? far : 1 - far);
      density += (weight * height) / (sd * Math.sqrt(2 * Math.PI));
    }
    const step = (side * excess) / density;
    if (Math.abs(step) < 1e-8 * Math.min(parts[0].sd, parts[1].sd)) return y + step;
    if (side * excess > 0) low = y;
    else high = y;
    const next = y + step > low && y + step < high ? y + step : (low + high) / 2;
    if (!(next > low && next < high)) break;
    y = next;
  }
  return y;
}

export const mixtureMechanics = {
  kind: "measurements",
  sufficient: NO_REDUCTION,
  axes: [SHIFTING, FROM_ZERO, FREE, FREE, FREE],
  likelihood,
  quantile,
  starts: mixtureStarts,
  units: (u) => [Math.exp(u[2]), Math.exp(u[3]), 1, 1, 1],
  logTail(tail, y, u) {
    const [a, b] = components(u).map(({ weight, mean, sd }) => Math.log(weight) + normalLogTail(tail, (y - mean) / sd));
    return Math.min(0, logAddExp(a, b));
  },
  sampler(u, random) {
    const [first, second] = components(u);
    const normal = randomNormal.source(random)();
    return () => {
      const { mean, sd } = random() < first.weight ? first : second;
      return mean + sd * normal();
    };
  },
  quadrature: (u) => merge(components(u).map((component) => componentNodes(component, Math.exp(Math.min(u[2], u[3]))))),
  // A component that rests on two values, or on a few that happen to lie close, describes only those.
  isDegenerate: (u, n) =>
    components(u).some(
      ({ weight, sd }) => weight * n < 2.5 || (weight * n < 10 && sd < Math.exp(Math.max(u[2], u[3])) / 20),
    ),
  atEdge: "the two components have the same centre",
} satisfies Partial<Model>;
