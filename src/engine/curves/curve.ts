export interface Curve {
  x: Float64Array;
  y: Float64Array;
}

/** The finite points, in ascending order. */
export function curveOf(points: readonly (readonly number[])[]): Curve {
  const kept = points.filter(([x, y]) => Number.isFinite(x) && Number.isFinite(y)).sort((a, b) => a[0] - b[0]);
  return { x: Float64Array.from(kept, ([x]) => x), y: Float64Array.from(kept, ([, y]) => y) };
}
