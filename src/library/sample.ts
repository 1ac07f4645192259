// A program's arrays, checked and made into a dataset.
import { Dataset } from "../engine";
import { Refusal } from "../refusal";

export interface SampleOptions {
  /** How often each value occurred. */
  weights?: ArrayLike<number>;
  /** 1 or true where the value was observed, and 0 or false where it is right-censored. */
  event?: ArrayLike<number | boolean>;
  /** Upper bounds, with the values as lower bounds. Use −Infinity and Infinity for a missing bound. */
  upper?: ArrayLike<number>;
  /** The step to which the values were rounded. */
  resolution?: number;
}

function numbers(name: string, array: ArrayLike<number | boolean>): Float64Array {
  if (array instanceof Float64Array) return array;
  if (typeof array !== "object" || typeof array?.length !== "number") throw new Refusal(`${name} must be an array.`);
  const copy = new Float64Array(array.length);
  for (let index = 0; index < copy.length; index++) {
    const value = array[index];
    // Converting would turn null and "" into 0.
    if (typeof value !== "number" && typeof value !== "boolean")
      throw new Refusal(`${JSON.stringify(value)} is not a number.`, { index });
    copy[index] = Number(value);
  }
  return copy;
}

/** How far the upper bound lies beyond a censored and an observed value. A branch on random events would cost more. */
const BEYOND = Float64Array.of(Infinity, 0);

function upperBounds(values: Float64Array, { event, upper }: SampleOptions): Float64Array | undefined {
  if (event && upper) throw new Refusal("Give either event or upper, not both.");
  if (!event) return upper && numbers("upper", upper);
  const events = numbers("event", event);
  const bounds = new Float64Array(events.length);
  for (let index = 0; index < events.length; index++) {
    const observed = events[index];
    if (observed * (1 - observed) !== 0) throw new Refusal(`An event must be 0 or 1, not ${observed}.`, { index });
    bounds[index] = values[index] + BEYOND[observed | 0];
  }
  return bounds;
}

export function datasetOf(values: ArrayLike<number>, options: SampleOptions): Dataset {
  const lower = numbers("values", values);
  const weights = options.weights && numbers("weights", options.weights);
  return new Dataset({ values: lower, upper: upperBounds(lower, options), weights, resolution: options.resolution });
}

/** Runs a job, and adds to a refusal's message the index of the value at fault. */
export function withIndex<T>(job: () => T): T {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof Refusal) || error.detail.index === undefined) throw error;
    throw new Refusal(`At index ${error.detail.index}: ${error.message}`, error.detail);
  }
}
