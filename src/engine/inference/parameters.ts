// A fit's parameters, by name.
import { Refusal } from "../../refusal";
import type { Interval } from "../results";
import { pointEstimate } from "./estimates";
import type { Fitted, Target } from "./fitted";
import { rangeOf } from "./problem";

export function parameterOf({ free }: Fitted, name: string): Target {
  const target = free.find((parameter) => parameter.name === name);
  if (target) return target;
  throw new Refusal(`"${name}" is not a parameter that is being estimated.`);
}

/** The estimate of every free parameter. */
export const estimatedValues = (fitted: Fitted): Record<string, number> =>
  Object.fromEntries(fitted.free.map((target) => [target.name, pointEstimate(fitted, target)]));

/** The values that a parameter can take, whatever the data. */
export const domainOf = ({ model, family }: Fitted, name: string): Interval =>
  rangeOf(
    model.parameters.find((parameter) => parameter.name === name)!,
    family,
  );
