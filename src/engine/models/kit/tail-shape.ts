// The shape ξ ≥ −1 that the generalized extreme-value and Pareto distributions share.
import { type Points, totalWeight } from "../../data/points";
import { moved } from "../../math/local";
import { log1pOver } from "../../math/logs";
import { type Axis, LAST_STAGE, STAGED_EDGE } from "../../optimize/objective";
import type { Law } from "./censored-rows";
import type { Kernel } from "./kernel";
import type { Coordinates, Model } from "./model";
import { itself, parameter, type Parameter } from "./parameters";

export const TAIL_SHAPE_AXIS: Axis = { min: -1 + LAST_STAGE, max: Infinity, staged: -1 };

export function tailShape(axis: number): Parameter {
  return parameter("shape", "\\xi", axis, {
    ...itself,
    toUser: (t) => (t <= -1 + STAGED_EDGE ? -1 : t),
    fromUser: (value) => (value >= -1 ? Math.max(value, TAIL_SHAPE_AXIS.min) : NaN),
  });
}

/** g = −(1 + ξ)A, less e⁻ᴬ for maxima, with A = log(1 + ξz)/ξ. */
export function tailKernel(forMaxima: boolean): Kernel {
  return ({ z, g, gz, gzz, gs, gzs, gss }, count, shape) => {
    for (let i = 0; i < count; i++) {
      const r = 1 / (1 + shape * z[i]);
      const { value, first, second } = log1pOver(shape, z[i]);
      const e = forMaxima ? Math.exp(-value) : 0;
      const ga = e - 1 - shape;
      g[i] = r > 0 && r < Infinity ? -(1 + shape) * value - e : -Infinity;
      gz[i] = ga * r;
      gzz[i] = -(e + ga * shape) * r * r;
      gs[i] = ga * first - value;
      gzs[i] = -(e * first + 1 + ga * z[i] * r) * r;
      gss[i] = ga * second - (e * first + 2) * first;
    }
  };
}

/** F depends on z and ξ only through A, so v = (∂A/∂ξ)/(∂A/∂z). Differences would fail next to the support's end. */
export const tailDrift: Law["drift"] = (z, shape) => {
  const { first, second } = log1pOver(shape, z);
  const stretch = 1 + shape * z;
  return { v: first * stretch, vz: shape * first - z / stretch, vs: second * stretch + first * z };
};

/** A = log(1 + ξz)/ξ, continued as ±∞ beyond the support. */
export function reducedVariate(z: number, shape: number): number {
  if (!Number.isFinite(z)) return z;
  return shape * z > -1 ? log1pOver(shape, z).value : Math.sign(z) * Infinity;
}

/** ξ = −1 is always a local maximum. It can compete while n(1 + ξ)², roughly the fall in ℓ to there, is small. */
const EDGE_IN_REACH = 30;

export function tailBehaviour(axis: number): Pick<Model, "rivals" | "irregularity" | "atEdge"> {
  return {
    rivals: (points: Points) => (u: Coordinates) => {
      if (u[axis] < -0.9) return [-0.7, 0].map((shape) => moved(u, axis, shape));
      return totalWeight(points) * (1 + u[axis]) ** 2 < EDGE_IN_REACH ? [moved(u, axis, TAIL_SHAPE_AXIS.min)] : [];
    },
    irregularity: (u) =>
      u[axis] <= -0.5
        ? "With a shape of −0.5 or less, the largest value alone pins the upper end of the distribution"
        : undefined,
    atEdge: "the data end as abruptly as the model allows, and the likelihood is unbounded for a lower shape",
  };
}
