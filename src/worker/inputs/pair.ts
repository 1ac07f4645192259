import type { Sample } from "../../engine";
import { type ReadOptions, type Reading, inCommonUnit } from "../../input";

/** Two inputs to compare: A, then B. They are read as one, in two groups. */
export interface PairInput<Side> {
  kind: "pair";
  sides: [Side, Side];
  /** Where each is, for when the data have no names of their own. */
  labels: string[];
  /** Empty, as each side has its own. */
  options: ReadOptions;
}

function joined(parts: Float64Array[]): Float64Array {
  const all = new Float64Array(parts[0].length + parts[1].length);
  all.set(parts[0]);
  all.set(parts[1], parts[0].length);
  return all;
}

function pooled(samples: Sample[]): Sample {
  const column = (
    name: "upper" | "weights",
    usual: (values: Float64Array) => Float64Array,
  ): Float64Array | undefined =>
    samples.some((sample) => sample[name])
      ? joined(samples.map((sample) => sample[name] ?? usual(sample.values)))
      : undefined;
  return {
    values: joined(samples.map(({ values }) => values)),
    upper: column("upper", (values) => values),
    weights: column("weights", (values) => values.map(() => 1)),
    exclusive: samples.some(({ exclusive }) => exclusive),
    inclusive: samples.some(({ inclusive }) => inclusive),
  };
}

/** A tally such as 0/200 is its own name, and would be taken for a figure in a sentence. */
const canName = ([a = "", b = ""]: (string | undefined)[]): boolean =>
  a !== b && [a, b].every((name) => /\p{L}/u.test(name));

/** In A's unit. */
export function pairOf([a, b]: Reading[], labels: string[]): Reading {
  const samples = [a.sample, inCommonUnit(a, b)];
  const names = ([[a.name, b.name], labels].find(canName) ?? ["A", "B"]) as string[];
  const first = a.sample.values.length;
  return {
    sample: pooled(samples),
    unit: a.unit,
    missing: a.missing + b.missing,
    skipped: [a, b].flatMap(({ skipped }, side) => skipped.map((what) => `${what} in ${names[side]}`)),
    groups: samples.map((sample, side) => ({
      name: names[side],
      sample,
      indices: new Uint32Array(sample.values.length).map((_, index) => index + side * first),
    })),
    placeOf: (index) => (index < first ? a.placeOf(index) : b.placeOf(index - first)),
  };
}
