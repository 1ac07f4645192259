import type { Model } from "../models/kit/model";
import type { Status } from "../results";
import { written } from "../words";
import { edgeAxes } from "./curvature";
import type { Problem } from "./fitted";

export interface Standing {
  status: Status;
  explanation?: string;
}

/** Whether large-sample theory holds at the estimate and, if not, why. */
export function standingOf(model: Model, { objective, toModel, free }: Problem, estimate: readonly number[]): Standing {
  const atLimit = estimate.some((value) => !Number.isFinite(value));
  const edges = edgeAxes(objective, estimate);
  if (atLimit || edges.length) {
    const values = free
      .map(({ name, measure, toUser }) => ({ name, value: toUser(measure.of(estimate)), axis: measure.axis ?? -1 }))
      .filter(({ value, axis }) => atLimit || edges.includes(axis) || !Number.isFinite(value))
      .map(({ name, value }) => `${name} = ${written(value)}`);
    const meaning = atLimit ? "the data give only a bound" : model.atEdge;
    const where = values.length ? ` (${values.join(", ")})` : "";
    const explanation = `The estimate is on the edge of what the model allows${where}${meaning ? `: ${meaning}` : ""}. A standard error means nothing there; use the interval.`;
    return { status: "boundary", explanation };
  }
  const irregular = free.filter((target) => target.irregular);
  const cause = irregular.length
    ? `Changing ${irregular.map(({ name }) => name).join(" or ")} ${irregular[0].irregular}`
    : free.length > 0 && model.irregularity?.(toModel(estimate));
  if (!cause) return { status: "regular" };
  return {
    status: "nonregular",
    explanation: `${cause}, so the theory behind standard errors fails. Use the intervals.`,
  };
}
