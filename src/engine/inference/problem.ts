// Turns a model, a sample and what the user holds fixed into something to maximise.
import { Refusal } from "../../refusal";
import type { Family } from "../likelihood/family";
import { likelihood } from "../likelihood/likelihood";
import type { Observations } from "../likelihood/observations";
import { ascending, type Interval } from "../math/interval";
import type { Model } from "../models/kit/model";
import type { Parameter } from "../models/kit/parameters";
import { chartFor, measureInChart } from "../optimize/chart";
import { axisMeasure, type Measure } from "../optimize/measure";
import { holdAxis, type Objective } from "../optimize/objective";
import { written } from "../words";
import { linkedTarget, type Problem, type Target } from "./fitted";

export type Fixed = Readonly<Record<string, number>>;

/** The names that can be fixed. */
export function fixableNames({ parameters, constant }: Model): string[] {
  return [...parameters.map(({ name }) => name), ...(constant ? [constant.name] : [])];
}

/** Checks the names, and adds the constant's default. */
export function completeFixed(model: Model, fix: Fixed): Record<string, number> {
  const names = fixableNames(model);
  for (const [name, value] of Object.entries(fix)) {
    if (!names.includes(name)) throw new Refusal(`The ${model.id} model has no "${name}". It has ${names.join(", ")}.`);
    if (typeof value !== "number" || Number.isNaN(value)) throw new Refusal(`${name} must be fixed at a number.`);
  }
  const { constant } = model;
  if (!constant) return { ...fix };
  const value = fix[constant.name] ?? constant.default;
  if (value === undefined) throw new Refusal(`The ${model.id} model needs to be given the ${constant.name}.`);
  if (!constant.allows(value)) throw new Refusal(`The ${constant.name} must be ${constant.must}, not ${value}.`);
  return { ...fix, [constant.name]: value };
}

export function measureOf({ source }: Parameter, { axes }: Model): Measure {
  return typeof source === "number" ? axisMeasure(source, axes[source]) : source;
}

/** The values that a parameter can take, whatever the data. */
export function rangeOf(parameter: Parameter, { model, frame }: Family): Interval {
  const { min, max } = measureOf(parameter, model);
  return ascending([parameter.toUser(min, frame), parameter.toUser(max, frame)]);
}

function rangeInWords([low, high]: Interval): string {
  if (low > -Infinity && high < Infinity) return `between ${written(low)} and ${written(high)}`;
  if (low > -Infinity) return `finite and above ${written(low)}`;
  return high < Infinity ? `finite and below ${written(high)}` : "finite";
}

/** A parameter's value as the working value t. */
function workingValue(parameter: Parameter, value: number, family: Family): number {
  const { min, max } = measureOf(parameter, family.model);
  const t = parameter.fromUser(value, family.frame);
  if (Number.isFinite(t) && t >= min && t <= max) return t;
  throw new Refusal(`${parameter.name} must be ${rangeInWords(rangeOf(parameter, family))}, not ${value}.`);
}

/** Holds one more measure at t. If it is not a coordinate, it first takes the place of one. */
function hold(problem: Problem, measure: Measure, t: number, anchor: readonly number[]): Problem {
  const chart = chartFor(problem.objective, measure, anchor);
  return {
    objective: { ...chart.objective, axes: holdAxis(chart.objective.axes, chart.axis, t) },
    toModel: (v) => problem.toModel(chart.leave(v)),
    free: problem.free.map((target) => ({ ...target, measure: measureInChart(target.measure, chart) })),
    starts: problem.starts.map((u) => chart.enter(u).with(chart.axis, t)),
  };
}

/** Holds those parameters of an objective, in the model's coordinates, that have a value in `fixed`. */
export function holdParameters(family: Family, objective: Objective, starts: number[][], fixed: Fixed): Problem {
  const { model } = family;
  let problem: Problem = {
    objective,
    toModel: (u) => u.slice(),
    free: model.parameters.map((parameter): Target => ({
      ...linkedTarget(parameter.name, measureOf(parameter, model), parameter, family),
      irregular: parameter.irregular,
    })),
    starts,
  };
  const held = model.parameters.filter(({ name }) => Object.hasOwn(fixed, name));
  // Coordinates go first, so that none of them is given up to make way for another parameter.
  held.sort((a, b) => Number(typeof b.source === "number") - Number(typeof a.source === "number"));
  for (const parameter of held) {
    const { measure } = problem.free.find(({ name }) => name === parameter.name) as Target;
    const others = { ...problem, free: problem.free.filter(({ name }) => name !== parameter.name) };
    problem = hold(others, measure, workingValue(parameter, fixed[parameter.name], family), problem.starts[0]);
  }
  return problem;
}

export function pose(family: Family, observations: Observations, fixed: Fixed, starts: number[][]): Problem {
  const { model } = family;
  const axes = model.narrow?.(observations.exact, observations.typical) ?? model.axes;
  return holdParameters(family, likelihood(family, observations, axes), starts, fixed);
}
