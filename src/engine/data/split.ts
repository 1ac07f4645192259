import { Refusal } from "../../refusal";
import type { Sample } from "../sample";
import { type Column, scan } from "./column";
import { type Extent, extentOf, intervalGatherer, type Intervals, noIntervals } from "./intervals";

/** Beyond this, differences between values could overflow. */
const LARGEST_VALUE = 1e300;

/** A sample by kind of observation. */
export interface Split {
  exact: Column;
  /** Upper bounds of the left-censored. */
  below: Column;
  /** Lower bounds of the right-censored. */
  above: Column;
  between: Intervals & Extent;
}

function checkShape({ values, upper, weights, resolution }: Sample): void {
  if (values.length === 0) throw new Refusal("There are no values to analyze.");
  if ([upper, weights].some((array) => array && array.length !== values.length))
    throw new Refusal("The values, their bounds and their weights must have the same length.");
  if (resolution !== undefined && !(resolution > 0 && resolution <= LARGEST_VALUE))
    throw new Refusal(`The resolution must be a positive number, not ${resolution}.`);
}

function checkObservation(lower: number, upper: number, weight: number, index: number): void {
  if (!(weight >= 0 && weight <= Number.MAX_SAFE_INTEGER))
    throw new Refusal(`A frequency must be a number from 0 to 9e15, not ${weight}.`, { index });
  if (lower > upper) throw new Refusal(`The lower bound ${lower} is above its upper bound ${upper}.`, { index });
  if (lower === -Infinity && upper === Infinity) throw new Refusal("An observation has neither bound.", { index });
  for (const bound of [lower === -Infinity ? upper : lower, upper === Infinity ? lower : upper]) {
    if (!Number.isFinite(bound)) throw new Refusal(`${bound} is not a finite number.`, { index });
    if (Math.abs(bound) > LARGEST_VALUE) throw new Refusal(`${bound} is beyond the limit of ±1e300.`, { index });
  }
}

// `classify` works these out by arithmetic, so their values matter.
const EXACT = 0, BELOW = 1, ABOVE = 2, BETWEEN = 3, UNUSED = 4; // prettier-ignore
const EMPTY: Column = scan(new Float64Array(0), undefined);

const measured = (intervals: Intervals): Split["between"] => ({ ...intervals, ...extentOf(intervals) });
const NO_INTERVALS = measured(noIntervals());

/** Fills in each observation's kind, and gives the intervals. Kinds come at random, so nothing branches on the common ones. */
function classify({ values, upper = values, weights }: Sample, kinds: Uint8Array, counts: Int32Array): Intervals {
  const [between, addInterval] = intervalGatherer(values.length);
  for (let i = 0; i < values.length; i++) {
    const low = values[i];
    const high = upper[i];
    const weight = weights === undefined ? 1 : weights[i];
    let kind = BETWEEN - 3 * +(low === high) - 2 * +(low === -Infinity) - +(high === Infinity);
    const hasBound = +(Math.abs(low) <= LARGEST_VALUE) | +(Math.abs(high) <= LARGEST_VALUE);
    const isDisordered = kind === BETWEEN && !(low >= -LARGEST_VALUE && low < high && high <= LARGEST_VALUE);
    if (isDisordered || !hasBound || !(weight > 0 && weight < 1e15)) {
      checkObservation(low, high, weight, i);
      if (weight === 0) kind = UNUSED;
    }
    if (kind === BETWEEN) addInterval(low, high, weight);
    counts[(kinds[i] = kind)]++;
  }
  return between;
}

/** The `count` entries that are of one kind. */
function ofKind(array: Float64Array, kinds: Uint8Array, kind: number, count: number): Float64Array {
  if (count === array.length) return array;
  // One spare cell lets the loop write without a branch.
  const copy = new Float64Array(count + 1);
  for (let i = 0, at = 0; i < array.length; i++) {
    copy[at] = array[i];
    at += +(kinds[i] === kind);
  }
  return copy.subarray(0, count);
}

function sortByKind(sample: Sample): Split {
  const { values, upper = values, weights } = sample;
  const [kinds, counts] = [new Uint8Array(values.length), new Int32Array(UNUSED + 1)];
  const between = measured(classify(sample, kinds, counts));
  if (counts[UNUSED] === values.length) throw new Refusal("Every frequency is 0, so there are no observations.");
  const column = (kind: number, source: Float64Array): Column =>
    counts[kind]
      ? scan(ofKind(source, kinds, kind, counts[kind]), weights && ofKind(weights, kinds, kind, counts[kind]))
      : EMPTY;
  return { exact: column(EXACT, values), below: column(BELOW, upper), above: column(ABOVE, values), between };
}

/** Checks a sample and sorts it by kind. Plain values, the common case, take one pass and no copy. */
export function split(sample: Sample): Split {
  checkShape(sample);
  if (!sample.upper && !sample.weights) {
    const exact = scan(sample.values, undefined, sample.resolution !== undefined);
    if (exact.min >= -LARGEST_VALUE && exact.max <= LARGEST_VALUE && !Number.isNaN(exact.sum))
      return { exact, below: EMPTY, above: EMPTY, between: NO_INTERVALS };
  }
  return sortByKind(sample);
}
