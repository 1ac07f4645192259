// One member of a model, named by its parameters and not by a fit.
import { Refusal } from "../../refusal";
import { Dataset } from "../data/dataset";
import { type Distribution, distributionAt } from "../likelihood/distribution";
import { Family } from "../likelihood/family";
import { constantLocal } from "../math/local";
import type { Model } from "../models/kit/model";
import { completeFixed, type Fixed, holdParameters } from "./problem";

/** The model's coordinates for the given value of every parameter. `near` is where to start looking for them. */
export function coordinatesOf(family: Family, values: Fixed, near?: readonly number[]): number[] {
  const { axes } = family.model;
  const flat = {
    axes,
    evaluate: () => constantLocal(0, axes.length),
    units: (u: readonly number[]) => family.units(u),
    rivals: () => [],
  };
  const start = near?.slice() ?? axes.map(({ min }) => Math.max(0, min + 0.5));
  const { free, starts, toModel } = holdParameters(family, flat, [start], values);
  if (free.length)
    throw new Refusal(`The ${family.model.id} model also needs ${free.map(({ name }) => name).join(", ")}.`);
  const u = toModel(starts[0]);
  if (u.some(Number.isNaN)) throw new Refusal(`The ${family.model.id} model has no member with these parameters.`);
  return u;
}

/** The model in a frame that leaves values in their own unit. */
export function plainFamily(model: Model, values: Fixed): Family {
  const known = model.constant ? completeFixed(model, values)[model.constant.name] : NaN;
  return new Family(model, known, new Dataset({ values: Float64Array.of(-1, 0, 1) }));
}

export function distributionOf(model: Model, values: Fixed): Distribution {
  const family = plainFamily(model, values);
  return distributionAt(family, coordinatesOf(family, values));
}
