import type { Sample } from "../../engine";
import { type ReadOptions, type Reading, inCommonUnit } from "../../input";
import { Refusal } from "../../refusal";
import { readAs } from "../../report/reading";
import { readingOfGroup } from "../groups";

/** Two inputs to compare: A, then B. They are read as one, in two groups. */
export interface PairInput<Side> {
  kind: "pair";
  sides: [Side, Side];
  /** Where each is, for when the data have no names of their own. */
  labels: string[];
  /** The one group to keep of each, if it is split. */
  groups?: (string | undefined)[];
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

function only(reading: Reading, name: string | undefined): Reading {
  if (!name) return reading;
  const group = reading.groups?.find((other) => other.name === name);
  if (!group) throw new Refusal(`The group "${name}" that was chosen for the comparison is no longer there.`);
  return { ...readingOfGroup(reading, group), name: `${reading.layout?.used.group} ${name}` };
}

/** In A's unit. */
export function pairOf(sides: Reading[], { labels, groups = [] }: PairInput<unknown>): Reading & { notes: string[] } {
  const [a, b] = sides.map((side, i) => only(side, groups[i]));
  const samples = [a.sample, inCommonUnit(a, b)];
  const names = ([[a.name, b.name], labels].find(canName) ?? ["A", "B"]) as string[];
  const ofEach = (said: (reading: Reading, side: number) => string[]): string[] =>
    [a, b].flatMap((reading, side) => said(reading, side).map((what) => `${what} in ${names[side]}`));
  const first = a.sample.values.length;
  return {
    sample: pooled(samples),
    unit: a.unit,
    missing: a.missing + b.missing,
    skipped: ofEach(({ skipped }) => skipped),
    // A group that gives its side its name needs no note.
    notes: ofEach(({ layout, name }, side) =>
      readAs({ layout, group: name === names[side] ? undefined : groups[side] || undefined }),
    ),
    groups: samples.map((sample, side) => ({
      name: names[side],
      sample,
      indices: new Uint32Array(sample.values.length).map((_, index) => index + side * first),
    })),
    placeOf: (index) => (index < first ? a.placeOf(index) : b.placeOf(index - first)),
  };
}
