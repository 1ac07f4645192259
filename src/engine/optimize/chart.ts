// Makes any smooth function of the coordinates into a coordinate, so that it can be held or profiled like one.
import { constantLocal, type Local, moved, zeros } from "../math/local";
import { inBasis } from "../math/matrix";
import { findRoot } from "../math/roots";
import { expand, type Measure } from "./measure";
import { freeAxes, type Objective } from "./objective";

/** An objective in coordinates of which `axis` is a measure. */
export interface Chart {
  objective: Objective;
  axis: number;
  enter(u: readonly number[]): number[];
  leave(v: readonly number[]): number[];
}

/** How much a shifting axis is favoured as the pivot, as it can reach every value. */
const SHIFT_PREFERENCE = 1000;

/** An axis is a poor pivot if it meets an edge within this many units. */
const ROOM = 3;

export interface Heading {
  /** The way that the measure will move: 1, −1, or 0 for both. */
  side?: number;
  /** An axis that has already failed as the pivot. */
  avoid?: number;
}

/** The axis that does most to move the measure, given each one's effect per unit. */
function choosePivot(parent: Objective, u: readonly number[], effects: number[], { side = 0, avoid }: Heading): number {
  const units = parent.units(u);
  const score = (i: number): number => {
    const { min, max, shifts, staged } = parent.axes[i];
    const room = Math.min(
      side * effects[i] >= 0 ? max - u[i] : Infinity,
      side * effects[i] <= 0 ? u[i] - min : Infinity,
    );
    const fitness = i === avoid ? 1e-12 : room < ROOM * units[i] || staged !== undefined ? 1e-6 : 1;
    return Math.abs(effects[i] || 0) * (shifts ? SHIFT_PREFERENCE : 1) * fitness;
  };
  return freeAxes(parent.axes).reduce((best, i) => (score(i) > score(best) ? i : best));
}

/**
 * The derivatives of ℓ once ψ replaces the pivot uⱼ. With λ = ℓⱼ/ψⱼ and J = ∂u/∂v, the gradient is Jᵀ∇ℓ and the
 * Hessian is Jᵀ(∇²ℓ − λ∇²ψ)J.
 */
function transform(likelihood: Local, measure: Local, pivot: number): Local {
  const multiplier = likelihood.gradient[pivot] / measure.gradient[pivot];
  const jacobian = measure.gradient.map((slope, i) => {
    const column = zeros(measure.gradient.length);
    column[i] = 1;
    column[pivot] = (i === pivot ? 1 : -slope) / measure.gradient[pivot];
    return column;
  });
  const lagrangian = likelihood.hessian.map((entry, i) => entry - multiplier * measure.hessian[i]);
  return {
    value: likelihood.value,
    gradient: likelihood.gradient.map((slope, i) =>
      i === pivot ? multiplier : slope - multiplier * measure.gradient[i],
    ),
    hessian: inBasis(lagrangian, jacobian),
  };
}

/** A chart for the measure that is sound around `anchor`. */
export function chartFor(parent: Objective, measure: Measure, anchor: readonly number[], heading: Heading = {}): Chart {
  const copy = (u: readonly number[]): number[] => u.slice();
  if (measure.axis !== undefined) return { objective: parent, axis: measure.axis, enter: copy, leave: copy };

  const anchorUnits = parent.units(anchor);
  const slopes = expand(measure, anchor, anchorUnits, parent.axes).gradient;
  const effects = slopes.map((slope, i) => slope * anchorUnits[i]);
  const pivot = freeAxes(parent.axes).find((i) => i === measure.pivot) ?? choosePivot(parent, anchor, effects, heading);
  const { min, max, rough } = parent.axes[pivot];
  const search = { start: anchor[pivot], slope: slopes[pivot], unit: anchorUnits[pivot], min, max };
  const measureUnit = effects.reduce((sum, effect) => sum + Math.abs(effect || 0), 0);

  const enter = (u: readonly number[]): number[] => moved(u, pivot, measure.of(u));
  function leave(v: readonly number[]): number[] {
    const u = v.slice();
    u[pivot] = findRoot((value) => measure.of(((u[pivot] = value), u)) - v[pivot], search);
    return u;
  }
  // The pivot's kinks and edges now lie across the other axes.
  const axes = parent.axes.map((axis) => (rough ? { ...axis, rough } : axis));
  const objective: Objective = {
    axes: axes.with(pivot, { min: measure.min, max: measure.max, rough }),
    evaluate(v) {
      const u = leave(v);
      const local = Number.isNaN(u[pivot]) ? constantLocal(-Infinity, u.length) : parent.evaluate(u);
      if (!Number.isFinite(local.value)) return local;
      return transform(local, expand(measure, u, parent.units(u), parent.axes), pivot);
    },
    units(v) {
      const u = leave(v);
      return moved(Number.isNaN(u[pivot]) ? anchorUnits : parent.units(u), pivot, measureUnit);
    },
    rivals: (v) => parent.rivals(leave(v)).map((u) => moved(u, pivot, v[pivot])),
  };
  return { objective, axis: pivot, enter, leave };
}

/** The same measure, read in a chart's coordinates. */
export function measureInChart(measure: Measure, chart: Chart): Measure {
  if (measure.axis !== undefined && measure.axis !== chart.axis) return measure;
  return { min: measure.min, max: measure.max, of: (v) => measure.of(chart.leave(v)) };
}
