import type { Dataset } from "../data/dataset";
import type { Distribution } from "../likelihood/distribution";
import type { Family } from "../likelihood/family";
import type { Model } from "../models/kit/model";
import type { Link, Parameter, Unit } from "../models/kit/parameters";
import type { Measure } from "../optimize/measure";
import type { Objective, Summit } from "../optimize/objective";
import type { Status } from "../results";

/** Something to estimate: a measure t of the coordinates, and the user's value as a function of t. */
export interface Target {
  name: string;
  unit: Unit;
  measure: Measure;
  toUser(t: number): number;
  /** The inverse of `toUser`. Absent for a formula, which may have none. */
  fromUser?(value: number): number;
  slope(t: number): number;
  irregular?: Parameter["irregular"];
  /** It can be infinite at finite parameter values, as a moment can. */
  mayDiverge?: boolean;
}

export function linkedTarget(
  name: string,
  measure: Measure,
  link: Link,
  { frame }: Family,
): Required<Omit<Target, "irregular" | "mayDiverge">> {
  return {
    name,
    unit: link.unit,
    measure,
    toUser: (t) => link.toUser(t, frame),
    fromUser: (value) => link.fromUser(value, frame),
    slope: (t) => link.slope(t, frame),
  };
}

/** A likelihood with the held parameters fixed. */
export interface Problem {
  objective: Objective;
  /** The model's own coordinates at a point of the objective. */
  toModel(u: readonly number[]): number[];
  /** The free parameters, in the model's order. */
  free: Target[];
  starts: number[][];
}

/** A maximised likelihood, from which every result is worked out. */
export interface Fitted extends Problem {
  model: Model;
  family: Family;
  data: Dataset;
  /** Known constants and held parameters. */
  fixed: Record<string, number>;
  /** The local maxima, highest first. */
  peaks: Summit[];
  /** The first peak's coordinates, or ±∞ where the likelihood only approaches its supremum. */
  estimate: number[];
  logLikelihood: number;
  status: Status;
  explanation?: string;
  /** The model at the estimate. */
  distribution: Distribution;
}
