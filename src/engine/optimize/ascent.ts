// The direction of one damped Newton step in a box.
import { type Local, zeros } from "../math/local";
import { cholesky, dot, pick, solveCholesky, submatrix } from "../math/matrix";
import type { Axis } from "./objective";

export interface Ascent {
  step: number[];
  /** Twice the gain that the quadratic model predicts. */
  decrement: number;
  /** Whether the Hessian was negative definite as it stood. */
  concave: boolean;
}

/** Solves (−H + λD)s = g on the given axes, with the least damping λ that makes s an ascent. */
function dampedStep({ gradient, hessian }: Local, moving: number[], units: number[]): Ascent | undefined {
  const size = moving.length;
  const slope = pick(gradient, moving);
  const matrix = submatrix(hessian, moving, -1);
  let factor = cholesky(matrix, size);
  const concave = factor !== undefined;
  if (!factor) {
    const diagonal = moving.map((_, i) => matrix[i * size + i]);
    const scales = moving.map((axis, i) => Math.abs(diagonal[i]) + Math.abs(slope[i]) / units[axis]);
    const factorAt = (damping: number): number[] | undefined => {
      for (let i = 0; i < size; i++) matrix[i * size + i] = diagonal[i] + damping * scales[i];
      return cholesky(matrix, size);
    };
    let damping = 1e-4;
    while (damping < 1e12 && !factorAt(damping)) damping *= 4;
    factor = factorAt(2 * damping);
    if (!factor) return undefined;
  }
  const solution = solveCholesky(factor, slope);
  const step = zeros(gradient.length);
  for (let i = 0; i < size; i++) step[moving[i]] = solution[i];
  return { step, decrement: dot(solution, slope), concave };
}

function pushesOut({ min, max }: Axis, value: number, direction: number): boolean {
  return (value <= min && direction <= 0) || (value >= max && direction >= 0);
}

/** The step over the axes that matter and are not pressed against an edge. */
export function ascend(local: Local, u: number[], axes: readonly Axis[], units: number[]): Ascent | undefined {
  let moving: number[] = [];
  for (let i = 0; i < u.length; i++) {
    const idle = local.gradient[i] === 0 && local.hessian[i * u.length + i] === 0;
    if (axes[i].min < axes[i].max && !idle && !pushesOut(axes[i], u[i], local.gradient[i])) moving.push(i);
  }
  for (;;) {
    const ascent = dampedStep(local, moving, units);
    const blocked = ascent && moving.find((i) => pushesOut(axes[i], u[i], ascent.step[i]));
    if (blocked === undefined) return ascent;
    moving = moving.filter((i) => i !== blocked);
  }
}
