import type { Dataset, Groups } from "../data/dataset";
import { NO_POINTS } from "../data/points";
import type { Family } from "../likelihood/family";
import { hasKinks, supportOf } from "../models/kit/model";

/** Condensing needs a likelihood without steps or kinks in the data, such as an interval has where it leaves the support. */
function isSmoothInData({ model, known }: Family, data: Dataset): boolean {
  if (model.kind === "counts") return data.isExact;
  const { min, max } = supportOf(model, known);
  return data.parts.between.w.length === 0 || (!hasKinks(model) && data.min >= min && data.max <= max);
}

/** Ways to represent the sample, quickest first. */
export function* representations(family: Family, data: Dataset, holding: boolean): Generator<Groups> {
  const { model } = family;
  const exact = data.isExact && !holding ? model.shortcut?.(data) : undefined;
  if (exact) yield { exact, below: NO_POINTS, above: NO_POINTS, between: data.parts.between };
  if (!isSmoothInData(family, data)) yield data.groups("full");
  // Where the density has kinks, the tails still have a continuous slope, which narrow bins follow closely.
  else if (model.parameters.some(({ irregular }) => irregular === "puts kinks in the likelihood"))
    yield { ...data.groups("binned", "full"), check: undefined };
  else for (const detail of ["condensed", "fine", "binned", "full"] as const) yield data.groups(detail);
}
