import { differences, type Range } from "../math/differences";
import { constantLocal, type Local } from "../math/local";
import { dot } from "../math/matrix";

/** A function of an objective's coordinates, with the range of values that it can take. */
export interface Measure extends Range {
  of(u: readonly number[]): number;
  /** Set if it simply is this coordinate. */
  axis?: number;
  /** Its gradient, if that is constant. */
  slopes?: readonly number[];
  /** An axis along which it is known to reach every value. */
  pivot?: number;
}

export function axisMeasure(axis: number, { min, max }: Range): Measure {
  return { min, max, axis, of: (u) => u[axis] };
}

export function linearMeasure(slopes: readonly number[]): Measure {
  return { min: -Infinity, max: Infinity, slopes, of: (u) => dot(slopes, u) };
}

/** The measure's value and derivatives along the free axes. */
export function expand(
  measure: Measure,
  u: readonly number[],
  units: readonly number[],
  axes: readonly Range[],
): Local {
  const { axis, slopes } = measure;
  if (axis === undefined && !slopes) return differences(measure.of, u, units, axes);
  const local = constantLocal(measure.of(u), u.length);
  local.gradient = u.map((_, i) => (slopes ? slopes[i] : Number(i === axis)));
  return local;
}
