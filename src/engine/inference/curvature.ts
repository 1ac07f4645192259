import { dot, cholesky, pick, solveCholesky, submatrix } from "../math/matrix";
import { interiorAxes, isOnEdge, type Objective, type Summit } from "../optimize/objective";

/** The free axes on whose edge the point lies. A rough axis's edge belongs to the data, not to the model. */
export function edgeAxes({ axes }: Objective, u: readonly number[]): number[] {
  return axes.flatMap((axis, i) => (axis.min < axis.max && !axis.rough && isOnEdge(axis, u[i]) ? [i] : []));
}

/** The observed information along the axes on which a peak is an ordinary, smooth maximum. */
export interface Curvature {
  axes: number[];
  /** gᵀI⁻¹g: the variance of a measure with gradient g, or the Newton decrement of a score g. */
  inverseForm(gradient: readonly number[]): number;
}

/** Undefined if the peak is flat in some direction. */
export function curvatureAt(objective: Objective, { u, hessian }: Summit): Curvature | undefined {
  const onEdge = edgeAxes(objective, u).length > 0;
  // On an edge, another parameter may drop out of the model altogether.
  const axes = interiorAxes(objective.axes, u).filter(
    (i) => !objective.axes[i].rough && !(onEdge && hessian[i * u.length + i] === 0),
  );
  const factor = cholesky(submatrix(hessian, axes, -1), axes.length);
  if (!factor) return undefined;
  return {
    axes,
    inverseForm(gradient) {
      const part = pick(gradient, axes);
      return dot(part, solveCholesky(factor, part));
    },
  };
}
