/** A function's value, gradient and Hessian (row by row) at one point. */
export interface Local {
  value: number;
  gradient: number[];
  hessian: number[];
}

export function zeros(length: number): number[] {
  const array: number[] = [];
  for (let i = 0; i < length; i++) array.push(0);
  return array;
}

export function constantLocal(value: number, dimension: number): Local {
  return { value, gradient: zeros(dimension), hessian: zeros(dimension * dimension) };
}

/** Adds `term` into `sum`. */
export function addLocal(sum: Local, term: Local): Local {
  sum.value += term.value;
  for (let i = 0; i < sum.gradient.length; i++) sum.gradient[i] += term.gradient[i];
  for (let i = 0; i < sum.hessian.length; i++) sum.hessian[i] += term.hessian[i];
  return sum;
}

/** A copy of `point` with one coordinate changed. */
export function moved(point: readonly number[], axis: number, value: number): number[] {
  const copy = point.slice();
  copy[axis] = value;
  return copy;
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** With one more coordinate, given the derivatives along it and across it. */
export function withAxis({ value, gradient, hessian }: Local, slope: number, cross: number[], bend: number): Local {
  const size = gradient.length;
  const rows = cross.flatMap((entry, i) => [...hessian.slice(i * size, (i + 1) * size), entry]);
  return { value, gradient: [...gradient, slope], hessian: [...rows, ...cross, bend] };
}
