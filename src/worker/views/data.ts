import { sum } from "d3-array";
import { type Model, models } from "../../engine";
import type { Sample } from "../../engine/sample";
import type { Layout, Reading } from "../../input";
import { formatCount } from "../../report/number";
import { groupNameOf, wholeOf } from "../groups";
import { NoArgs, defineView } from "./define";

export interface ModelInfo extends Pick<Model, "id" | "label" | "kind" | "use" | "formula"> {
  parameters: string[];
  constant?: { name: string; default?: number };
}

/** What was read. */
export interface DataSummary {
  name?: string;
  unit?: string;
  n: number;
  censored: number;
  /** What was skipped, in words: "2 missing". */
  leftOut: string[];
  /** Present for a table or a log. */
  layout?: Layout;
  /** How each of two samples was read. */
  notes?: string[];
  /** Present if the data are split by a column. */
  groups?: { name: string; n: number }[];
  /** The group that `n`, `censored` and the other views are about. Without it they are about all. */
  group?: string;
  /** A hash of all the observations and of how they are split. */
  fingerprint: number;
  /** What the user can choose from. */
  models: ModelInfo[];
}

function fingerprintOf({ sample, groups = [] }: Reading): number {
  const { values, upper, weights, exclusive, inclusive } = sample;
  let hash = exclusive ? 1 : inclusive ? 3 : 2;
  for (const array of [values, upper, weights, ...groups.map((group) => group.sample.values)]) {
    const words = array ? new Int32Array(array.buffer, array.byteOffset, 2 * array.length) : new Int32Array(1);
    for (let i = 0; i < words.length; i++) {
      hash = Math.imul(hash ^ words[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
  }
  return hash;
}

const sizeOf = ({ values, weights }: Sample): number => (weights ? sum(weights) : values.length);

export const infoOf = ({ id, label, kind, use, formula, parameters, constant }: Model): ModelInfo => ({
  id,
  label,
  kind,
  use,
  formula,
  parameters: parameters.map(({ name }) => name),
  constant: constant && { name: constant.name, default: constant.default },
});

export const data = defineView(NoArgs, ({ subject, choices }): DataSummary => {
  const { reading } = wholeOf(subject);
  const { name, unit, missing, skipped, layout, notes } = reading;
  const { n, censored } = subject.dataset(choices);
  const leftOut = [
    ...(missing > 0 ? [`${formatCount(missing)} missing`] : []),
    ...skipped.map((what) => `skipped ${what}`),
  ];
  return {
    name,
    unit,
    n,
    censored,
    leftOut,
    layout,
    notes,
    groups: reading.groups?.map((group) => ({ name: group.name, n: sizeOf(group.sample) })),
    group: groupNameOf(subject),
    fingerprint: fingerprintOf(reading),
    models: models.map(infoOf),
  };
});
