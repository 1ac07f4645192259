import { Refusal } from "../../refusal";
import type { Dataset } from "../data/dataset";
import { findModel } from "../models";
import { type Model, type Support, supportOf } from "../models/kit/model";

/** The index of the first observation that the model cannot produce, or −1. */
function firstImpossible(model: Model, { min, max, open }: Support, data: Dataset): number {
  const isDiscrete = model.kind === "counts";
  const half = (data.sample.resolution ?? 0) / 2;
  const fractional = isDiscrete ? data.firstFractional : -1;
  const clear = open || data.censored || half ? data.min > min && data.max < max : data.min >= min && data.max <= max;
  if (fractional >= 0 || clear) return fractional;
  return data.findIndex((lower, upper) => {
    if (lower === upper && (isDiscrete || !half))
      return open ? lower <= min || upper >= max : lower < min || upper > max;
    const margin = lower === upper ? half : 0;
    const reachesMin = isDiscrete ? upper >= min : upper + margin > min;
    return !reachesMin || lower - margin >= max;
  });
}

function inWords(model: Model, { min, max, open }: Support): string {
  const things = model.kind === "counts" ? "whole numbers" : "values";
  if (model.period) return "angles in radians, from −2π to 2π";
  if (model.kind === "counts" && max === 1) return "0 and 1";
  if (max === Infinity) return open ? `${things} above ${min}` : `${things} from ${min} up`;
  return open ? `${things} strictly between ${min} and ${max}` : `${things} from ${min} to ${max}`;
}

/** The first of the given models that can produce the data. */
export function firstThatTakes(ids: readonly string[], data: Dataset): Model | undefined {
  return ids.map(findModel).find((model) => firstImpossible(model, supportOf(model, NaN), data) < 0);
}

export function describeObservation({ sample }: Dataset, index: number): string {
  const lower = sample.values[index];
  const upper = sample.upper?.[index] ?? lower;
  if (lower === upper) return `the value ${lower}`;
  if (upper === Infinity) return `a value above ${lower}`;
  return lower === -Infinity ? `a value below ${upper}` : `a value between ${lower} and ${upper}`;
}

export function checkSupport(model: Model, known: number, data: Dataset): void {
  if (model.kind === "counts" && data.max > Number.MAX_SAFE_INTEGER) {
    const index = data.findIndex((lower, upper) => lower === data.max || upper === data.max);
    throw new Refusal(`${data.max} is above 9e15, the limit for counts. Try the normal model.`, {
      index,
      suggestion: "normal",
    });
  }
  const support = supportOf(model, known);
  const index = firstImpossible(model, support, data);
  if (index < 0) return;
  const other = firstThatTakes(
    [...(model.kind === "counts" ? ["poisson"] : []), "gamma", "exponential", "normal"],
    data,
  ) as Model;
  const rounded =
    model.kind !== "counts" && [support.min, support.max].includes(data.sample.values[index]) && data.isExact;
  throw new Refusal(
    `The ${model.id} model takes only ${inWords(model, support)}, and the data have ${describeObservation(data, index)}. ` +
      `Try the ${other.id} model${rounded ? ", or state the resolution if the values are rounded" : ""}.`,
    { index, suggestion: other.id },
  );
}
