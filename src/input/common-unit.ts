import type { Sample } from "../engine/sample";
import { Refusal } from "../refusal";
import { convert } from "./values/units";

interface WithUnit {
  sample: Sample;
  unit?: string;
}

/** B's sample in A's unit. */
export function inCommonUnit(a: WithUnit, { sample, unit }: WithUnit): Sample {
  if (a.unit === unit) return sample;
  if (a.unit === undefined || unit === undefined)
    throw new Refusal(
      `${unit ? "B" : "A"} is in ${unit ?? a.unit} and ${unit ? "A" : "B"} has no unit. Give both a unit, or neither.`,
    );
  const factor = convert(1, unit, a.unit);
  if (factor === undefined) throw new Refusal(`A is in ${a.unit} and B is in ${unit}, which cannot be compared.`);
  const scaled = (values: Float64Array): Float64Array => values.map((value) => value * factor);
  return {
    ...sample,
    values: scaled(sample.values),
    upper: sample.upper && scaled(sample.upper),
    resolution: sample.resolution && sample.resolution * factor,
  };
}
