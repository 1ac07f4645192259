// Reads a quantity of interest ψ = Ψ(θ) and turns it into a target.
import { Refusal } from "../../refusal";
import { evaluator } from "../formula/evaluate";
import { type Expression, formulaRefusal, parseFormula } from "../formula/parse";
import type { Family } from "../likelihood/family";
import { moved } from "../math/local";
import type { Coordinates } from "../models/kit/model";
import { fromLog, fromLogOdds, itself, type Link, position } from "../models/kit/parameters";
import { axisMeasure } from "../optimize/measure";
import { freeAxes } from "../optimize/objective";
import { type Fitted, linkedTarget, type Target } from "./fitted";

export type Request =
  | { kind: "mean" | "sd" | "variance" }
  | { kind: "quantile"; p: number }
  | { kind: "survival"; x: number }
  | { kind: "formula"; expression: Expression };

/** Checks the text's form, which needs no fit. */
export function parseQuantity(text: string): Request {
  const percentile = /^\s*p([1-9]\d(?:\.\d+)?)\s*$/i.exec(text);
  if (percentile) return { kind: "quantile", p: Number(`${percentile[1]}e-2`) };
  const expression = parseFormula(text);
  const name = "name" in expression ? expression.name.toLowerCase() : "";
  if (expression.type === "name") {
    if (name === "mean" || name === "sd" || name === "variance") return { kind: name };
    if (name === "median") return { kind: "quantile", p: 0.5 };
  }
  if (expression.type !== "call" || (name !== "quantile" && name !== "survival"))
    return { kind: "formula", expression };
  if (expression.args.length !== 1) throw formulaRefusal(text, expression.at, `${name} takes one number`);
  const value = evaluator(expression.args[0], [], text).evaluate([]);
  if (name === "survival") {
    if (Number.isFinite(value)) return { kind: name, x: value };
    throw new Refusal(`${text} needs a finite number.`);
  }
  if (value > 0 && value < 1) return { kind: name, p: value };
  throw new Refusal(`${text} needs a probability between 0 and 1, such as quantile(0.99).`);
}

/** A place on the data's axis. Where that ends at y = 0, its log is the smoother working value. */
function placed(family: Family, of: (u: Coordinates) => number): [(u: Coordinates) => number, Link] {
  if (family.min !== 0) return [of, position];
  const link: Link = {
    unit: "data",
    toUser: (t, frame) => frame.toData(Math.exp(t)),
    fromUser: (value, frame) => Math.log(frame.fromData(value)),
    slope: (t, frame) => position.slope(Math.exp(t), frame) * Math.exp(t),
  };
  return [(u) => Math.log(of(u)), link];
}

function builtIn(family: Family, request: Exclude<Request, { kind: "formula" }>): [(u: Coordinates) => number, Link] {
  const { model, known, frame } = family;
  switch (request.kind) {
    case "mean":
      return placed(family, (u) => model.mean(u, known));
    case "quantile":
      return placed(family, (u) => family.quantile(request.p, u));
    case "sd":
      return [(u) => model.logSd(u, known), fromLog("data")];
    case "variance":
      return [(u) => model.logSd(u, known), fromLog("squared", 2)];
    case "survival": {
      const y = frame.fromData(request.x);
      return [(u) => family.logTail("upper", y, u) - family.logTail("lower", y, u), fromLogOdds];
    }
  }
}

/** A function of one parameter shares that parameter's profile, so its region is exactly the image. */
function imageOf(
  fitted: Fitted,
  parameter: Target,
  name: string,
  unit: Target["unit"],
  toUser: (t: number) => number,
): Target {
  const { measure, irregular } = parameter;
  const step = 1e-5 * fitted.objective.units(fitted.peaks[0].u)[measure.axis ?? freeAxes(fitted.objective.axes)[0]];
  const slope = (t: number): number => {
    const [low, high] = [Math.max(measure.min, t - step), Math.min(measure.max, t + step)];
    return (toUser(high) - toUser(low)) / (high - low);
  };
  return { name, unit, measure, irregular, toUser, slope };
}

function formulaTarget(fitted: Fitted, expression: Expression, text: string): Target {
  const { free, fixed, family } = fitted;
  const { evaluate, uses } = evaluator(expression, [...free.map(({ name }) => name), ...Object.keys(fixed)], text);
  const valuesAt = (u: readonly number[]): number[] => [
    ...free.map(({ measure, toUser }) => toUser(measure.of(u))),
    ...Object.values(fixed),
  ];
  const used = uses.filter((i) => i < free.length);
  if (used.length === 0) throw new Refusal(`${text} does not depend on any parameter that is being estimated.`);
  if (used.length > 1)
    return linkedTarget(text, { min: -Infinity, max: Infinity, of: (u) => evaluate(valuesAt(u)) }, itself, family);
  const values = valuesAt(fitted.estimate);
  return imageOf(fitted, free[used[0]], text, "none", (t) => evaluate(moved(values, used[0], free[used[0]].toUser(t))));
}

export function requestedTarget(fitted: Fitted, request: Request, text: string): Target {
  if (request.kind === "formula") return formulaTarget(fitted, request.expression, text);
  const { family, toModel, free, objective, peaks } = fitted;
  const [of, link] = builtIn(family, request);
  const target = linkedTarget(text, { min: -Infinity, max: Infinity, of: (u) => of(toModel(u)) }, link, family);
  if (free.length === 0) throw new Refusal(`Every parameter is held, so there is nothing to estimate ${text} from.`);
  if (free.length > 1) return { ...target, mayDiverge: request.kind !== "quantile" && request.kind !== "survival" };
  const [axis] = freeAxes(objective.axes);
  const along = {
    ...free[0],
    measure: free[0].measure.axis === axis ? free[0].measure : axisMeasure(axis, objective.axes[axis]),
  };
  const valueAt = (t: number): number => target.toUser(target.measure.of(moved(peaks[0].u, axis, t)));
  // Where the estimate is a limit, the last point that the search reached stands in for it if need be.
  const toUser = (t: number): number =>
    t === fitted.estimate[axis] && Number.isNaN(valueAt(t)) ? valueAt(peaks[0].u[axis]) : valueAt(t);
  return imageOf(fitted, along, text, link.unit, toUser);
}

/** The target for a parameter's name or a quantity's text. */
export function targetOf(fitted: Fitted, text: string): Target {
  const parameter = fitted.free.find(({ name }) => name === text.trim());
  return parameter ?? requestedTarget(fitted, parseQuantity(text), text);
}

export function quantityUnit(fitted: Fitted, text: string): Target["unit"] {
  return targetOf(fitted, text).unit;
}

/** Whether the text is a quantile of counts, which moves in whole steps. */
export const isStepped = ({ family }: Fitted, text: string): boolean =>
  family.isDiscrete && parseQuantity(text).kind === "quantile";

/** A parameter or quantity that changes smoothly with the parameters. */
export function smoothTarget(fitted: Fitted, text: string): Target {
  if (isStepped(fitted, text))
    throw new Refusal(`For counts, ${text} moves in whole steps, so this does not apply to it.`);
  return targetOf(fitted, text);
}
