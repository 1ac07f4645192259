// The joint region of two parameters, with any others maximised out.
import { contours } from "d3-contour";
import { Refusal } from "../../refusal";
import type { Fitted } from "../inference/fitted";
import { parameterOf } from "../inference/parameters";
import { windowOf } from "../inference/window";
import { grid } from "../math/grid";
import { clamp } from "../math/local";
import type { Stepwise } from "../math/stepwise";
import { chartFor, measureInChart } from "../optimize/chart";
import { holdAxis } from "../optimize/objective";
import { enterProfile, traceProfile } from "../optimize/trace";
import { walkProfile } from "../optimize/walk";

/**
 * A grid that follows the likelihood's ridge: each column has one x and its own run of y. A rectangular grid would
 * miss a region that is thin and slanted. The arrays go row by row.
 */
export interface JointSurface {
  columns: number;
  rows: number;
  x: Float64Array;
  y: Float64Array;
  logRelative: Float64Array;
}

/** A closed outline, as x₀, y₀, x₁, y₁, … */
export type Ring = Float64Array;

/** Covers the region for any k from `lowestK` up. */
export function* jointSurface(fitted: Fitted, xName: string, yName: string, lowestK: number): Stepwise<JointSurface> {
  const [across, along] = [xName, yName].map((name) => parameterOf(fitted, name));
  if (across === along) throw new Refusal("A joint region needs two different parameters.");
  const drop = -Math.log(lowestK);
  const [columnCount, rows] = fitted.free.length > 2 ? [41, 21] : [81, 33];
  const [peak] = fitted.peaks;
  const places = grid(windowOf(fitted, across, drop), columnCount, [across.measure.of(peak.u)]);
  const [bottom, top] = windowOf(fitted, along, drop);

  const { measure } = across;
  const outer = chartFor(fitted.objective, measure, peak.u);
  const start = enterProfile(outer, peak, measure.axis !== undefined);
  const ridge = [-1, 1].flatMap((side) => traceProfile(outer, start, places, side));

  const columns = places.length;
  const [x, y, logRelative] = [0, 0, -Infinity].map((value) => new Float64Array(columns * rows).fill(value));
  for (const [column, crest] of ridge.entries()) {
    yield column / columns;
    const slice = { ...outer.objective, axes: holdAxis(outer.objective.axes, outer.axis, crest.t) };
    const inner = chartFor(slice, measureInChart(along.measure, outer), crest.u);
    const from = enterProfile(inner, crest.u, false);
    const walk = { floor: from.value - drop, ceiling: Infinity, isOverflow: (t: number) => t < bottom || t > top };
    const [low, high] = [-1, 1].map((side) =>
      from.value > -Infinity
        ? clamp(walkProfile(inner.objective, inner.axis, from, { ...walk, side }).t, bottom, top)
        : bottom,
    );
    // The middle row runs along the crest, so that a small region is not lost between rows.
    const middle = clamp(from.t || 0, low, high);
    const half = (rows - 1) / 2;
    const levels = Array.from(
      { length: rows },
      (_, row) => middle + (Math.abs(row - half) / half) * ((row < half ? low : high) - middle),
    );
    const points = from.value > -Infinity ? [-1, 1].flatMap((side) => traceProfile(inner, from, levels, side)) : [];
    levels.forEach((t, row) => {
      const at = row * columns + column;
      x[at] = across.toUser(crest.t);
      y[at] = along.toUser(t);
      if (points[row]?.value > -Infinity) logRelative[at] = Math.min(0, points[row].value - fitted.logLikelihood);
    });
  }
  return { columns, rows, x, y, logRelative };
}

/** The outline of {L/L̂ ≥ k}. It takes well under a frame, so it can follow a slider. */
export function jointContour({ columns, rows, x, y, logRelative }: JointSurface, k: number): Ring[] {
  // The signed root is nearly linear between grid points, which the log-likelihood is not.
  const heights = Array.from(logRelative, (value) => -Math.sqrt(Math.min(-value, 1e4)));
  const { coordinates } = contours()
    .size([columns, rows])
    .contour(heights, -Math.sqrt(-Math.log(k)));
  function place([i, j]: number[]): number[] {
    // d3 puts grid values at the centres of cells.
    const [across, up] = [clamp(i - 0.5, 0, columns - 1), clamp(j - 0.5, 0, rows - 1)];
    const [column, row] = [Math.min(Math.floor(across), columns - 2), Math.min(Math.floor(up), rows - 2)];
    const mix = (a: number, b: number, share: number): number => a + (b - a) * share;
    const along = (values: Float64Array, at: number): number => mix(values[at], values[at + 1], across - column);
    return [x, y].map((values) =>
      mix(along(values, row * columns + column), along(values, (row + 1) * columns + column), up - row),
    );
  }
  return coordinates.flat().map((ring) => Float64Array.from(ring.flatMap(place)));
}
