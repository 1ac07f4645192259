import { clamp, constantLocal, type Local, moved, withAxis } from "./local";

/** Balances rounding against truncation: about nine digits in a gradient and seven in a Hessian. */
const STEP = 1e-4;

/** A step across the edge of a moving support is shortened, down to this. */
const SHORTEST_STEP = 1e-8;

export interface Range {
  min: number;
  max: number;
}

function centralDifferences(f: (u: number[]) => number, u: number[], value: number, steps: number[]): Local {
  const size = u.length;
  const local = constantLocal(value, size);
  const bends: number[] = [];
  for (let i = 0; i < size; i++) {
    const h = steps[i];
    const above = h ? f(moved(u, i, u[i] + h)) : 0;
    const below = h ? f(moved(u, i, u[i] - h)) : 0;
    bends.push(above + below - 2 * local.value);
    if (!h) continue;
    local.gradient[i] = (above - below) / (2 * h);
    local.hessian[i * size + i] = bends[i] / h / h;
    for (let j = 0; j < i; j++) {
      const k = steps[j];
      if (!k) continue;
      const diagonal = f(moved(moved(u, i, u[i] + h), j, u[j] + k)) + f(moved(moved(u, i, u[i] - h), j, u[j] - k));
      const cross = (diagonal - 2 * local.value - bends[i] - bends[j]) / (2 * h) / k;
      local.hessian[i * size + j] = local.hessian[j * size + i] = cross;
    }
  }
  return local;
}

/**
 * Derivatives by central differences, for the functions that have no closed form: tail probabilities and quantities.
 * No point outside the ranges is visited, and a coordinate whose range is a single value gets zeros.
 * A value far above its `usualSize` has that much more rounding error, and gets longer steps.
 */
export function differences(
  f: (u: number[]) => number,
  u: readonly number[],
  units: readonly number[],
  ranges: readonly Range[],
  usualSize: number = Infinity,
): Local {
  const value = f(u.slice());
  if (!Number.isFinite(value)) return constantLocal(value, u.length);
  for (let step = STEP * clamp(Math.cbrt(Math.abs(value) / usualSize), 1, 1e4); ; step /= 30) {
    const steps = ranges.map(({ min, max }, i) =>
      min < max ? u[i] + Math.max(step * units[i], 1e-15 * Math.abs(u[i])) - u[i] : 0,
    );
    const centre = ranges.map(({ min, max }, i) => (steps[i] ? clamp(u[i], min + steps[i], max - steps[i]) : u[i]));
    const isMoved = centre.some((place, i) => place !== u[i]);
    const local = centralDifferences(f, centre, isMoved ? f(centre) : value, steps);
    if (isMoved) {
      local.value = value;
      for (let i = 0; i < u.length; i++)
        for (let j = 0; j < u.length; j++) local.gradient[i] += local.hessian[i * u.length + j] * (u[j] - centre[j]);
    }
    if (local.hessian.every(Number.isFinite) || step < SHORTEST_STEP) return local;
  }
}

/** Adds a last coordinate t ≥ `min` to a function that has exact derivatives in the others. */
export function withDifferencedAxis(f: (t: number) => Local, t: number, unit: number, min: number): Local {
  const here = f(t);
  if (!Number.isFinite(here.value)) return constantLocal(here.value, here.gradient.length + 1);
  const h = t + STEP * unit - t;
  const atEdge = t - h < min;
  const [below, centre, above] = atEdge ? [here, f(t + h), f(t + 2 * h)] : [f(t - h), here, f(t + h)];
  const bend = (above.value + below.value - 2 * centre.value) / h / h;
  const slope = (above.value - below.value) / (2 * h) - (atEdge ? h * bend : 0);
  const cross = here.gradient.map((_, i) => (above.gradient[i] - below.gradient[i]) / (2 * h));
  return withAxis(here, slope, cross, bend);
}
