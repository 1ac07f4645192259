// Damped Newton ascent in a box.
import { clamp, type Local, zeros } from "../math/local";
import { cholesky, dot, pick, solveCholesky, submatrix } from "../math/matrix";
import type { Axis, Objective, Summit } from "./objective";

/** The largest Newton decrement, gᵀ(−H)⁻¹g, at which to stop, given the value that the maximum is expected to have. */
export type Tolerance = (expectedValue: number) => number;

const MOST_STEPS = 150;

interface Ascent {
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
function ascend(local: Local, u: number[], axes: readonly Axis[], units: number[]): Ascent | undefined {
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

function advance(u: number[], step: number[], length: number, axes: readonly Axis[]): number[] {
  const next: number[] = [];
  for (let i = 0; i < u.length; i++) next.push(clamp(u[i] + length * step[i], axes[i].min, axes[i].max));
  return next;
}

/** The top of the quadratic model. Taking the last step on trust saves an evaluation. */
function extrapolate(local: Local, u: number[], { step, decrement }: Ascent, axes: readonly Axis[]): Summit {
  const gradient = local.gradient.slice();
  for (let j = 0; j < u.length; j++)
    if (step[j] !== 0) for (let i = 0; i < u.length; i++) gradient[i] += local.hessian[i * u.length + j] * step[j];
  const value = local.value + decrement / 2;
  return { u: advance(u, step, 1, axes), value, gradient, hessian: local.hessian, converged: true };
}

/** Climbs from a point where the objective is finite. */
export function newton(
  objective: Objective,
  axes: readonly Axis[],
  start: number[],
  atStart: Local,
  tolerance: Tolerance,
): Summit {
  let u = start;
  let local = atStart;
  let radius = 3;
  let stalls = 0;
  for (let count = 0; count < MOST_STEPS && stalls < 4; count++) {
    const units = objective.units(u);
    const ascent = ascend(local, u, axes, units);
    if (!ascent || !(ascent.decrement < Infinity)) break;
    const { step, decrement, concave } = ascent;

    let size = 0;
    let grain = 0;
    let toEdge = Infinity;
    for (let i = 0; i < u.length; i++) {
      if (step[i] === 0) continue;
      size = Math.max(size, Math.abs(step[i]) / units[i]);
      // No step can do better than the spacing of floating-point numbers allows.
      grain += Math.abs(local.hessian[i * u.length + i]) * (4e-16 * u[i]) ** 2;
      toEdge = Math.min(toEdge, ((step[i] < 0 ? axes[i].min : axes[i].max) - u[i]) / step[i]);
    }
    const noise = 1e-14 * Math.abs(local.value) + 1e-13;
    const settled = (size < 0.1 && toEdge >= 1) || decrement < 1e-11;
    if (concave && settled && decrement <= grain + (stalls ? 1e-7 + noise : tolerance(local.value + decrement / 2)))
      return size < 0.1 ? extrapolate(local, u, ascent, axes) : { ...local, u, converged: true };

    // Going a hair past an edge and clamping lands exactly on it.
    const longest = Math.min(radius / size, toEdge * (1 + 1e-12));
    let length = Math.min(1, longest);
    let next = advance(u, step, length, axes);
    let trial = objective.evaluate(next);
    const accepted = (): boolean => trial.value >= local.value + 1e-4 * length * decrement - noise;
    if (accepted() && length * size >= radius * 0.999) radius *= 2;
    for (let cuts = 0; !accepted() && cuts < 40; cuts++) {
      length *= cuts < 2 ? 0.5 : 0.25;
      trial = objective.evaluate((next = advance(u, step, length, axes)));
    }
    if (!accepted() || trial.value === Infinity) break;
    // On the flank of an exponential a Newton step is always one unit long, however far off the top is.
    if (length === 1 && trial.value - local.value > Math.max(0.6 * decrement, 100)) {
      for (length = 2; length <= toEdge && length < 1e4; length *= 2) {
        const further = advance(u, step, length, axes);
        const there = objective.evaluate(further);
        if (!(there.value > trial.value && there.value < Infinity)) break;
        [next, trial] = [further, there];
      }
    }
    stalls = trial.value - local.value > noise || length >= toEdge ? 0 : stalls + 1;
    u = next;
    local = trial;
  }
  return { ...local, u, converged: false };
}
