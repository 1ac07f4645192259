// The profile along one axis: the objective maximised over the others.
import { clamp, moved, zeros } from "../math/local";
import { cholesky, dot, solveCholesky, submatrix } from "../math/matrix";
import { maximize } from "./maximize";
import type { Tolerance } from "./newton";
import { holdAxis, interiorAxes, type Objective, type Summit } from "./objective";

export interface ProfilePoint {
  t: number;
  value: number;
  /** Derivatives of the profile in t; NaN where it is not smooth. */
  slope: number;
  curvature: number;
  u: number[];
  /** du/dt along the ridge. */
  tangent: number[];
  converged: boolean;
}

/** Reads a maximum over the other axes as a point of the profile, whose curvature is the Schur complement. */
export function profilePoint(
  objective: Objective,
  axis: number,
  summit: Summit,
  t: number = summit.u[axis],
): ProfilePoint {
  const { u, value, gradient, hessian, converged } = summit;
  const point = { t, value, slope: NaN, curvature: NaN, u, tangent: zeros(u.length), converged };
  if (!converged || objective.axes.some(({ rough, min, max }) => rough && min < max)) return point;
  point.slope = gradient[axis];
  const others = interiorAxes(objective.axes, u).filter((i) => i !== axis);
  const factor = cholesky(submatrix(hessian, others, -1), others.length);
  if (!factor) return point;
  const cross = others.map((i) => hessian[i * u.length + axis]);
  const drift = solveCholesky(factor, cross);
  point.curvature = hessian[axis * u.length + axis] + dot(cross, drift);
  if (Number.isFinite(point.curvature)) others.forEach((i, k) => (point.tangent[i] = drift[k]));
  return point;
}

/** How far a tangent is trusted, in units. */
const TANGENT_REACH = 4;

/** The profile at t, continued from a point nearby. */
export function profileAt(
  objective: Objective,
  axis: number,
  t: number,
  from: ProfilePoint,
  tolerance?: Tolerance,
): ProfilePoint {
  const axes = holdAxis(objective.axes, axis, t);
  const units = objective.units(from.u);
  const followed = from.u.map((value, i) => value + from.tangent[i] * (t - from.t));
  const cautious = followed.map((value, i) => {
    const reach = objective.axes[i].shifts ? Infinity : TANGENT_REACH * units[i];
    return clamp(value, from.u[i] - reach, from.u[i] + reach);
  });
  // A narrow ridge can be straight for many times its width, and is lost by stopping short.
  const heightAt = (u: number[]): number =>
    objective.evaluate(u.map((value, i) => clamp(value, axes[i].min, axes[i].max))).value;
  const isCut = cautious.some((value, i) => value !== followed[i]);
  const predicted = isCut && heightAt(followed) > heightAt(cautious) ? followed : cautious;
  let summit = maximize(objective, axes, predicted, tolerance);
  if (!summit.converged && from.tangent.some((drift) => drift !== 0)) {
    const plain = maximize(objective, axes, from.u, tolerance);
    if (plain.converged || plain.value > summit.value) summit = plain;
  }
  return profilePoint(objective, axis, summit, t);
}

/** The point itself, or a higher one at the same t on another ridge. */
export function bestRival(objective: Objective, axis: number, point: ProfilePoint): ProfilePoint {
  let best = point;
  for (const rival of objective.rivals(point.u)) {
    const start = moved(rival, axis, point.u[axis]);
    if (start.every((value, i) => value === point.u[i])) continue;
    const summit = maximize(objective, holdAxis(objective.axes, axis, point.t), start);
    if (summit.converged && summit.value > best.value + 1e-5) best = profilePoint(objective, axis, summit, point.t);
  }
  return best;
}
