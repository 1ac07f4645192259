import { type Model, models } from "../../engine";
import type { Sample } from "../../engine/sample";
import { formatCount } from "../../report/number";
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
  /** A hash of the observations. */
  fingerprint: number;
  /** What the user can choose from. */
  models: ModelInfo[];
}

function fingerprintOf({ values, upper, weights, exclusive }: Sample): number {
  let hash = exclusive ? 1 : 2;
  for (const array of [values, upper, weights]) {
    const words = array ? new Int32Array(array.buffer, array.byteOffset, 2 * array.length) : new Int32Array(1);
    for (let i = 0; i < words.length; i++) {
      hash = Math.imul(hash ^ words[i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
  }
  return hash;
}

const infoOf = ({ id, label, kind, use, formula, parameters, constant }: Model): ModelInfo => ({
  id,
  label,
  kind,
  use,
  formula,
  parameters: parameters.map(({ name }) => name),
  constant: constant && { name: constant.name, default: constant.default },
});

export const data = defineView(NoArgs, ({ subject, choices }): DataSummary => {
  const { name, unit, missing, skipped, sample } = subject.reading;
  const { n, censored } = subject.dataset(choices);
  const leftOut = [
    ...(missing > 0 ? [`${formatCount(missing)} missing`] : []),
    ...skipped.map((what) => `skipped ${what}`),
  ];
  return { name, unit, n, censored, leftOut, fingerprint: fingerprintOf(sample), models: models.map(infoOf) };
});
