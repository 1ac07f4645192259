// The library: the engine, for programs. Each function throws a `Refusal` that names the cause if there is no answer.
import {
  checkConfidence,
  type CheckedFit,
  chosenModel,
  compareFits,
  type Comparison,
  defaultQuantity,
  type Fit,
  fitBoth,
  fitModel,
  type Fitted,
  rankModels,
  summarize,
  summarizeChecked,
} from "./engine";
import { datasetOf, type SampleOptions, withIndex } from "./library/sample";
import { Refusal } from "./refusal";

export type {
  Check,
  CheckedFit,
  Comparison,
  Departure,
  Dependence,
  Estimate,
  Fit,
  Interval,
  ModelFree,
  Status,
} from "./engine";
export { Refusal, type SampleOptions };

export interface ModelOptions {
  /** A model's id, such as "weibull". Without this or `formula`, the best of those that can take the data. */
  model?: string;
  /** In place of `model`, a log-density in x and named parameters, such as "log(r) - r*x". */
  formula?: string;
  /** The ranges of x and the parameters in `formula`, such as "x > 0, r > 0". */
  where?: string;
  /** The confidence of the intervals; 0.95 unless this or `k` is given. */
  level?: number;
  /** The relative likelihood at the ends of the intervals. */
  k?: number;
  /** Known constants and held parameters. */
  fix?: Record<string, number>;
}

export interface FitOptions extends ModelOptions, SampleOptions {
  /** Quantities to estimate: "mean", "median", "sd", "variance", "quantile(P)", "survival(X)" or a formula. */
  of?: readonly string[];
}

export interface CompareOptions extends ModelOptions {
  /** The quantity to compare; the median, or the mean of counts, unless given. */
  of?: string;
}

/** Values alone, or with their weights and censoring. */
export type Values = ArrayLike<number> | (SampleOptions & { values: ArrayLike<number> });

const isPlain = (side: Values): side is ArrayLike<number> => !side || typeof side !== "object" || "length" in side;

function fitted(values: ArrayLike<number>, options: FitOptions): Fitted {
  const model = chosenModel(options);
  checkConfidence(options);
  const data = datasetOf(values, options);
  return model ? fitModel(model, data, options.fix) : rankModels(data, { fix: options.fix }).fits[0].fitted;
}

/** Fits a model by maximum likelihood. */
export function fit(values: ArrayLike<number>, options: FitOptions = {}): Fit {
  return withIndex(() => summarize(fitted(values, options), options));
}

/** Fits as `fit` does, then checks the fit by simulation and puts the data's own quantile beside each of the model's. */
export function check(values: ArrayLike<number>, options: FitOptions = {}): CheckedFit {
  return withIndex(() => summarizeChecked(fitted(values, options), options));
}

/** Compares a quantity between two samples: B against A. */
export function compare(a: Values, b: Values, options: CompareOptions = {}): Comparison {
  const samples = [a, b].map((side) =>
    withIndex(() => (isPlain(side) ? datasetOf(side, {}) : datasetOf(side.values, side))),
  );
  const fits = fitBoth(samples, chosenModel(options), { fix: options.fix });
  return compareFits(fits, options.of ?? defaultQuantity(fits[0].model), options);
}
