// Damped Newton ascent in a box.
import { clamp, type Local } from "../math/local";
import { ascend, type Ascent } from "./ascent";
import type { Axis, Objective, Summit } from "./objective";

/** The largest Newton decrement, gᵀ(−H)⁻¹g, at which to stop, given the value that the maximum is expected to have. */
export type Tolerance = (expectedValue: number) => number;

const MOST_STEPS = 150;
const MOST_STALLS = 4;
const MOST_CUTS = 40;

/** The longest first step, in units. It doubles whenever a step that long is taken. */
const FIRST_RADIUS = 3;

/** Within this many units, the quadratic model is trusted. */
const SHORT = 0.1;

/** Where a multiple of the Newton step leads. */
interface Move {
  length: number;
  u: number[];
  local: Local;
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

/** The step's largest component, in units. */
function sizeOf(step: number[], units: number[]): number {
  let size = 0;
  for (let i = 0; i < step.length; i++) if (step[i] !== 0) size = Math.max(size, Math.abs(step[i]) / units[i]);
  return size;
}

/** The multiple of the step that first meets an edge of the box. */
function lengthToEdge(u: number[], step: number[], axes: readonly Axis[]): number {
  let length = Infinity;
  for (let i = 0; i < u.length; i++)
    if (step[i] !== 0) length = Math.min(length, ((step[i] < 0 ? axes[i].min : axes[i].max) - u[i]) / step[i]);
  return length;
}

/** The decrement that the spacing of floating-point numbers leaves, however good the step. */
function grainOf({ hessian }: Local, u: number[], step: number[]): number {
  let grain = 0;
  for (let i = 0; i < u.length; i++)
    if (step[i] !== 0) grain += Math.abs(hessian[i * u.length + i]) * (4e-16 * u[i]) ** 2;
  return grain;
}

/** The rounding error in a value of the objective. */
const noiseIn = (value: number): number => 1e-14 * Math.abs(value) + 1e-13;

/** Shortens the step until it gains a share of what it promises (Armijo's rule). Undefined if it never does. */
function backtrack(
  objective: Objective,
  axes: readonly Axis[],
  from: number[],
  height: number,
  { step, decrement }: Ascent,
  length: number,
): Move | undefined {
  for (let cuts = 0; cuts <= MOST_CUTS; cuts++) {
    const u = advance(from, step, length, axes);
    const local = objective.evaluate(u);
    if (local.value >= height + 1e-4 * length * decrement - noiseIn(height)) return { length, u, local };
    length *= cuts < 2 ? 0.5 : 0.25;
  }
  return undefined;
}

/** Doubles a full step for as long as that gains. */
function lengthen(objective: Objective, axes: readonly Axis[], from: number[], step: number[], move: Move): void {
  const toEdge = lengthToEdge(from, step, axes);
  for (let length = 2; length <= toEdge && length < 1e4; length *= 2) {
    const u = advance(from, step, length, axes);
    const local = objective.evaluate(u);
    if (!(local.value > move.local.value && local.value < Infinity)) return;
    move.length = length;
    move.u = u;
    move.local = local;
  }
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
  let radius = FIRST_RADIUS;
  let stalls = 0;
  for (let count = 0; count < MOST_STEPS && stalls < MOST_STALLS; count++) {
    const units = objective.units(u);
    const ascent = ascend(local, u, axes, units);
    if (!ascent || !(ascent.decrement < Infinity)) break;
    const { step, decrement, concave } = ascent;
    const size = sizeOf(step, units);
    const toEdge = lengthToEdge(u, step, axes);
    const noise = noiseIn(local.value);

    if (concave && ((size < SHORT && toEdge >= 1) || decrement < 1e-11)) {
      const allowed = stalls ? 1e-7 + noise : tolerance(local.value + decrement / 2);
      if (decrement <= grainOf(local, u, step) + allowed)
        return size < SHORT ? extrapolate(local, u, ascent, axes) : { ...local, u, converged: true };
    }

    // Going a hair past an edge and clamping lands exactly on it.
    const longest = Math.min(1, radius / size, toEdge * (1 + 1e-12));
    const move = backtrack(objective, axes, u, local.value, ascent, longest);
    if (!move || move.local.value === Infinity) break;
    if (move.length === longest && longest * size >= radius * 0.999) radius *= 2;
    // On the flank of an exponential a Newton step is always one unit long, however far off the top is.
    if (move.length === 1 && move.local.value - local.value > Math.max(0.6 * decrement, 100))
      lengthen(objective, axes, u, step, move);

    stalls = move.local.value - local.value > noise || move.length >= toEdge ? 0 : stalls + 1;
    ({ u, local } = move);
  }
  return { ...local, u, converged: false };
}
