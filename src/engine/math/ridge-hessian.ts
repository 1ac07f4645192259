// Along a ridge the curvature is a small difference of large ones, which rounding swamps unless the steps follow it.
import { differences, type Range } from "./differences";
import { type Local, moved } from "./local";

/** How many times the usual length the steps are. */
const ALONG = 300;
const ACROSS = 10;

/** Two unbounded coordinates form a ridge if their squared correlation is this close to 1. */
const NEARLY = 0.05;

function findRidge({ hessian }: Local, ranges: readonly Range[]): number[] | undefined {
  const at = (i: number, j: number): number => hessian[i * ranges.length + j];
  const open = ranges.flatMap(({ min, max }, i) => (min === -Infinity && max === Infinity ? [i] : []));
  return open
    .flatMap((i) => open.filter((j) => j > i).map((j) => [i, j]))
    .find(([i, j]) => Math.abs(at(i, j) ** 2 / (at(i, i) * at(j, j)) - 1) < NEARLY);
}

/** Takes the Hessian of `local` again if it shows a ridge, in the coordinates with vⱼ = uⱼ + s·Δuᵢ, s = Hᵢⱼ/Hⱼⱼ. */
export function withRidgeHessian(
  local: Local,
  f: (u: number[]) => number,
  u: readonly number[],
  units: readonly number[],
  ranges: readonly Range[],
): Local {
  const ridge = findRidge(local, ranges);
  if (!ridge) return local;
  const [[i, j], size] = [ridge, u.length];
  const s = local.hessian[i * size + j] / local.hessian[j * size + j];
  const longer = units.map((unit, a) => (a === i ? ALONG * Math.min(unit, units[j] / Math.abs(s)) : ACROSS * unit));
  const { hessian } = differences((v) => f(moved(v, j, v[j] - s * (v[i] - u[i]))), u, longer, ranges);
  // H = JᵀH′J, with J = ∂v/∂u.
  for (let a = 0; a < size; a++) hessian[i * size + a] += s * hessian[j * size + a];
  for (let a = 0; a < size; a++) hessian[a * size + i] += s * hessian[a * size + j];
  return hessian.every(Number.isFinite) ? { ...local, hessian } : local;
}
