// Fisher information in the user's parameters.
import { type Points, tally } from "../data/points";
import type { Family } from "../likelihood/family";
import { inBasis, invert, pick } from "../math/matrix";
import { UNIT_INTERVAL_RULE } from "../math/quadrature";
import type { Coordinates } from "../models/kit/model";
import { expand, type Measure } from "../optimize/measure";
import { type Axis, freeAxes } from "../optimize/objective";
import type { Fitted } from "./fitted";
import { measureOf } from "./problem";

const NEGLIGIBLE = 1e-13;

/** Every count that matters. Where the probabilities change slowly, a run of counts is summed by a two-point rule. */
function countNodes(family: Family, u: Coordinates): Points {
  const mean = family.model.mean(u, family.known);
  const sd = Math.exp(family.model.logSd(u, family.known));
  const last = Math.min(1e70, family.quantile(1 - NEGLIGIBLE, u));
  const [x, w]: number[][] = [[], []];
  for (let from = family.quantile(NEGLIGIBLE, u), run; from <= last; from += run) {
    run = Math.max(1, Math.floor(Math.min(from, family.max - from, Math.max(sd, (from - mean) / 8)) / 12));
    const offset = Math.sqrt((run * run - 1) / 12);
    for (const node of run === 1 ? [from] : [from + (run - 1) / 2 - offset, from + (run - 1) / 2 + offset]) {
      x.push(node);
      w.push(Math.exp(family.logDensity(node, u)) * (run === 1 ? 1 : run / 2));
    }
  }
  return { x, w };
}

/** Weighted working values that stand for the distribution in an expectation. */
export function quadratureOf(family: Family, u: Coordinates): Points {
  if (family.model.quadrature) return family.model.quadrature(u);
  if (family.isDiscrete) return countNodes(family, u);
  const nodes = UNIT_INTERVAL_RULE.map(({ at, weight }) => [family.quantile(at, u), weight]);
  const usable = nodes.filter(([y]) => family.logDensity(y, u) > -Infinity);
  return tally(
    usable.map(([y]) => y),
    usable.map(([, weight]) => weight),
  );
}

/** E[−∇²ℓ] for one observation, in the model's coordinates. */
export function unitInformation(family: Family, u: Coordinates): number[] {
  const { model, known } = family;
  return (
    model.information?.(u, known) ??
    model
      .likelihood(
        quadratureOf(family, u),
        known,
      )(u)
      .hessian.map((entry) => -entry)
  );
}

/** ∂u/∂t for each measure t: how the coordinates move when it alone changes. */
function tangents(measures: readonly Measure[], u: Coordinates, units: number[], axes: readonly Axis[]): number[][] {
  if (measures.every(({ axis }) => axis !== undefined))
    return measures.map(({ axis }) => u.map((_, i) => Number(i === axis)));
  const free = freeAxes(axes);
  const inverse = invert(measures.map((measure) => pick(expand(measure, u, units, axes).gradient, free)));
  return measures.map((_, j) => u.map((_, i) => inverse[free.indexOf(i)]?.[j] ?? 0));
}

/** I_θ = JᵀI_uJ, with J = ∂u/∂θ taken in two steps so that extreme units overflow as late as they can. */
function inParameters(information: number[], factor: number, basis: number[][], slopes: number[]): number[][] {
  const working = inBasis(information, basis);
  return slopes.map((row, i) =>
    slopes.map((column, j) => (factor * working[i * slopes.length + j]) / row / column + 0),
  );
}

/** The negative Hessian at the estimate. */
export function observedInformation({ objective, free, peaks, estimate }: Fitted): number[][] {
  const basis = tangents(
    free.map(({ measure }) => measure),
    estimate,
    objective.units(estimate),
    objective.axes,
  );
  return inParameters(
    peaks[0].hessian,
    -1,
    basis,
    free.map(({ measure, slope }) => slope(measure.of(estimate))),
  );
}

/** For `count` exact observations, in the named parameters, at the model's coordinates u. */
export function expectedInformation(
  family: Family,
  u: Coordinates,
  names: readonly string[],
  count: number,
): number[][] {
  const { model, frame } = family;
  const measures = model.parameters.map((parameter) => measureOf(parameter, model));
  const basis = tangents(measures, u, family.units(u), model.axes);
  const chosen = names.map((name) => model.parameters.findIndex((parameter) => parameter.name === name));
  const slopes = chosen.map((i) => model.parameters[i].slope(measures[i].of(u), frame));
  return inParameters(
    unitInformation(family, u),
    count,
    chosen.map((i) => basis[i]),
    slopes,
  );
}
