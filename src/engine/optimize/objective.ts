import type { Range } from "../math/differences";
import type { Local } from "../math/local";

/** One coordinate of an objective. Finite ends belong to the range, and min = max holds the coordinate there. */
export interface Axis extends Range {
  /** The objective has kinks or steps along this axis, so it is searched without derivatives. */
  rough?: boolean;
  /** It moves the whole distribution, so every mean and quantile can be reached along it. */
  shifts?: boolean;
  /** The value, just below `min`, at which the support's edge stops repelling the data. It is approached in stages. */
  staged?: number;
}

/** A log-likelihood over a box of coordinates. It is −∞ or NaN where the data are impossible. */
export interface Objective {
  axes: readonly Axis[];
  evaluate(u: readonly number[]): Local;
  /** For each axis, a distance over which the likelihood of one observation changes appreciably. */
  units(u: readonly number[]): number[];
  /** Starts from which a maximum other than `u` might be reached. */
  rivals(u: readonly number[]): number[][];
}

export function holdAxis(axes: readonly Axis[], axis: number, value: number): Axis[] {
  const held = axes.slice();
  held[axis] = { ...axes[axis], min: value, max: value };
  return held;
}

export function freeAxes(axes: readonly Axis[]): number[] {
  const free: number[] = [];
  for (let i = 0; i < axes.length; i++) if (axes[i].min < axes[i].max) free.push(i);
  return free;
}

/** A staged axis's `min` lies this far above its limit. */
export const LAST_STAGE = 1e-10;

/** Within this of its limit, a staged axis counts as on its edge. */
export const STAGED_EDGE = 2e-6;

export function isOnEdge({ min, max, staged }: Axis, value: number): boolean {
  return value >= max || value <= min || value <= (staged ?? -Infinity) + STAGED_EDGE;
}

/** The free axes along which `u` can move both ways. */
export function interiorAxes(axes: readonly Axis[], u: readonly number[]): number[] {
  return freeAxes(axes).filter((i) => !isOnEdge(axes[i], u[i]));
}

/** Where a search ended. Only a converged one is a maximum. */
export interface Summit extends Local {
  u: number[];
  converged: boolean;
}
