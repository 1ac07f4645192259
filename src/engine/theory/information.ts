// Fisher information with everything that follows from it.
import { Refusal, unlessRefused } from "../../refusal";
import { type Curve, curveOf } from "../curves/curve";
import type { Fitted } from "../inference/fitted";
import { expectedInformation, observedInformation } from "../inference/information";
import { coordinatesOf } from "../inference/member";
import { domainOf, estimatedValues, parameterOf } from "../inference/parameters";
import { grid } from "../math/grid";
import { clamp } from "../math/local";
import { invert } from "../math/matrix";
import type { Stepwise } from "../math/stepwise";
import type { Interval } from "../results";

type Matrix = number[][];

export interface Inverse {
  covariance: Matrix;
  correlation: Matrix;
  /** The roots of the diagonal: standard errors, or for expected information the Cramér–Rao bounds on them. */
  errors: number[];
}

export interface Information extends Inverse {
  total: Matrix;
  perObservation: Matrix;
}

export interface InformationReport {
  observed: Information;
  /** Absent for censored or rounded data. */
  expected?: Information;
  /** The pairs of parameters, by position, whose expected cross-information is 0. */
  orthogonal: [number, number][];
}

/** Cross-information below this share of the diagonal's is rounding. */
const ROUNDING = 1e-8;

const mapMatrix = (matrix: Matrix, f: (entry: number, i: number, j: number) => number): Matrix =>
  matrix.map((row, i) => row.map((entry, j) => f(entry, i, j)));

const rootsOfDiagonal = (matrix: Matrix): number[] => matrix.map((row, i) => Math.sqrt(row[i]));

/** Inverts at unit diagonal, so that the parameters' units do not matter. */
export function inverseOf(information: Matrix): Inverse {
  const sizes = rootsOfDiagonal(information);
  const inverse = invert(mapMatrix(information, (entry, i, j) => entry / sizes[i] / sizes[j]));
  const roots = rootsOfDiagonal(inverse);
  return {
    covariance: mapMatrix(inverse, (entry, i, j) => entry / sizes[i] / sizes[j] + 0),
    correlation: mapMatrix(inverse, (entry, i, j) => clamp(entry / roots[i] / roots[j], -1, 1) + 0),
    errors: roots.map((root, i) => root / sizes[i]),
  };
}

export function requireWritable(figure: number): void {
  if (!(figure > 0 && figure < Infinity))
    throw new Refusal("In these units the information is too large or too small to write down. Rescale the data.");
}

function requireRegular({ status, explanation, free }: Fitted): void {
  if (free.length === 0) throw new Refusal("Every parameter is held, so there is nothing to have information about.");
  if (status !== "regular")
    throw new Refusal(`Fisher information describes a smooth peak inside the parameter space. ${explanation}`);
}

/** In other labels ψ if `jacobians` gives each dθ/dψ: I_ψ = JᵀI_θJ. */
export function informationReport(fitted: Fitted, jacobians?: readonly number[]): InformationReport {
  requireRegular(fitted);
  const { family, data, free, toModel, estimate } = fitted;
  function complete(matrix: Matrix): Information {
    const sizes = rootsOfDiagonal(matrix);
    const total = mapMatrix(matrix, (entry, i, j) =>
      Math.abs(entry) < ROUNDING * sizes[i] * sizes[j] ? 0 : entry * (jacobians?.[i] ?? 1) * (jacobians?.[j] ?? 1),
    );
    const inverse = inverseOf(total);
    inverse.errors.forEach(requireWritable);
    return { total, perObservation: mapMatrix(total, (entry) => entry / data.n), ...inverse };
  }
  const names = free.map(({ name }) => name);
  const expected = data.isExact ? complete(expectedInformation(family, toModel(estimate), names, data.n)) : undefined;
  const orthogonal = (expected?.total ?? []).flatMap((row, i) =>
    row.flatMap((entry, j): [number, number][] => (j > i && entry === 0 ? [[i, j]] : [])),
  );
  return { observed: complete(observedInformation(fitted)), expected, orthogonal };
}

const POINTS = 81;

/** Wide enough to show how the information varies, however large the sample. */
function sweepOf([low, high]: Interval, value: number, unitError: number): Interval {
  if (low === 0 && high === 1) return [Math.min(0.03, value / 2), Math.max(0.97, (1 + value) / 2)];
  if (low === 0) return [value / 3, value * 3];
  return [Math.max(low, value - unitError), Math.min(high, value + unitError)];
}

/** The expected information of one exact observation about a parameter, against its value, with the rest as estimated. */
export function* informationCurve(fitted: Fitted, name: string): Stepwise<Curve & { at: { x: number; y: number } }> {
  requireRegular(fitted);
  parameterOf(fitted, name);
  const { family, model, fixed, toModel, estimate } = fitted;
  const values = { ...fixed, ...estimatedValues(fitted) };
  function informationAt(value: number): number {
    // Parameters may bound each other, as the two means of a mixture do.
    const u = unlessRefused(() => coordinatesOf(family, { ...values, [name]: value }, toModel(estimate)));
    return !u || model.irregularity?.(u) ? NaN : expectedInformation(family, u, [name], 1)[0][0];
  }
  const at = { x: values[name], y: informationAt(values[name]) };
  requireWritable(at.y);
  const places = grid(sweepOf(domainOf(fitted, name), at.x, at.y ** -0.5), POINTS, [at.x]);
  const points: [number, number][] = [];
  for (const value of places) {
    yield points.length / places.length;
    points.push([value, informationAt(value)]);
  }
  return { ...curveOf(points), at };
}
