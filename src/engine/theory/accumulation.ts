// The likelihood after the first 1, 2, 3, 5, 10 … n observations.
import { shuffler } from "d3-array";
import { orRefusal, Refusal } from "../../refusal";
import { type ProfileCurve, profileCurve } from "../curves/profile-curve";
import { isSorted } from "../data/column";
import { Dataset } from "../data/dataset";
import type { Confidence } from "../inference/calibration";
import { estimateOf } from "../inference/estimates";
import { fitModel } from "../inference/fit";
import type { Fitted } from "../inference/fitted";
import { seededRandom } from "../math/random";
import type { Estimate } from "../results";
import type { Sample } from "../sample";

export type Stage =
  | { n: number; estimate: Estimate; curve: ProfileCurve; problem?: undefined }
  | { n: number; estimate?: undefined; curve?: undefined; problem: string };

const MOST_UNPACKED = 10_000_000;
const SEED = 1;
const LOWEST_K = 0.01;

/** Every size up to 5, then 10, 20, 50, 100 and so on, and n itself. */
export function stageSizes(n: number): number[] {
  const sizes = [1, 2, 3, 4, 5];
  for (let power = 10; power < n; power *= 10) sizes.push(power, 2 * power, 5 * power);
  return [...sizes.filter((size) => size < n), n];
}

/** Values in order of size are no accident in more than this many. */
const SORTED_BY_CHANCE = 5;

/** Whether the order in which the observations came is lost: they are tallied, or sorted. */
export function isUnordered({ sample: { values, weights } }: Dataset): boolean {
  return weights !== undefined || (values.length > SORTED_BY_CHANCE && isSorted(values));
}

/** The observations one by one. If their order is lost they are always shuffled, with a fixed seed. */
export function inSequence(data: Dataset, shuffled: boolean): Sample {
  const { sample, n } = data;
  const { values, upper, weights } = sample;
  if (!shuffled && !isUnordered(data)) return sample;
  if (weights && !weights.every(Number.isInteger))
    throw new Refusal("These weights are not whole numbers, so the data are not a sequence of observations.");
  if (n > MOST_UNPACKED) throw new Refusal("Up to 10 million observations can be shuffled and replayed.");
  const rows = new Uint32Array(n);
  for (let row = 0, at = 0; row < values.length; row++) rows.fill(row, at, (at += weights ? weights[row] : 1));
  shuffler(seededRandom(SEED))(rows);
  function reordered(array: Float64Array): Float64Array {
    const copy = new Float64Array(n);
    for (let i = 0; i < n; i++) copy[i] = array[rows[i]];
    return copy;
  }
  return { ...sample, values: reordered(values), upper: upper && reordered(upper), weights: undefined };
}

/** The same model on the first n observations of a sequence. Too few of them may have no estimate. */
export function stageOf(whole: Fitted, sequence: Sample, n: number, text: string, confidence: Confidence): Stage {
  const stage = orRefusal(() => {
    const first = { ...sequence, values: sequence.values.subarray(0, n), upper: sequence.upper?.subarray(0, n) };
    const fitted = n === whole.data.n ? whole : fitModel(whole.model, new Dataset(first), whole.fixed);
    return { n, estimate: estimateOf(fitted, text, confidence), curve: profileCurve(fitted, text, LOWEST_K) };
  });
  return stage instanceof Refusal ? { n, problem: stage.message } : stage;
}
