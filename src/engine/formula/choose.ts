import { Refusal } from "../../refusal";
import { findModel } from "../models";
import type { Model } from "../models/kit/model";
import { typedModel } from "./model";
import type { TypedModel } from "./specification";

/** A built-in model's id, or a typed model. */
export interface ModelChoice extends Partial<TypedModel> {
  model?: string;
}

/** Undefined if the choice is left open. */
export function chosenModel({ model, formula, where, name }: ModelChoice): Model | undefined {
  if (formula === undefined && where !== undefined) throw new Refusal("Ranges need a formula to go with them.");
  if (formula === undefined) return model === undefined ? undefined : findModel(model);
  if (model !== undefined) throw new Refusal("Give either a model or a formula, not both.");
  return typedModel({ formula, where, name });
}
