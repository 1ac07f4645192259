import { deviation, max, mean, min, sum } from "d3-array";
import { isMissing } from "../values/cell";
import type { Row } from "./table";

const TOTAL = String.raw`(?:grand |sub-?)?totals?|sum|summe|gesamt|somme|totale`;
const STATISTIC = String.raw`mean|average|avg|median|min(?:imum)?|max(?:imum)?|std(?:\.? ?dev)?|stdev|sd|count|overall|all|mittelwert|moyenne`;

/** Sticky: a cell that starts like this needs a closer look. */
export const MAYBE_SUMMARY = new RegExp(String.raw`(?:${TOTAL}|${STATISTIC})\b`, "iy");

const TOTAL_LABEL = new RegExp(String.raw`^(?:${TOTAL})(?: ?:| \(.*\))?$`, "i");
const SUMMARY_LABEL = new RegExp(String.raw`^(?:(?:${TOTAL})\b.{0,30}|(?:${STATISTIC})[.:]?)$`, "i");

/** The row's first text, if that may mark a summary. Only a plain total surely does: "average" can be a rating. */
export function summaryLabel({ fields }: Row): { label: string; sure: boolean } | undefined {
  const label = fields.find((field) => field && /^\p{L}/u.test(field.text) && !isMissing(field.text))?.text;
  return label && SUMMARY_LABEL.test(label) ? { label, sure: TOTAL_LABEL.test(label) } : undefined;
}

type Statistic = (values: Float64Array) => number | undefined;

/** Labels that data can have too (a rating, South Dakota, minutes, or none), with what each means in a summary. */
const DOUBTFUL: [RegExp, Statistic[]][] = [
  [/^$/, [sum]],
  [/^average$/i, [mean]],
  [/^(?:overall|all)$/i, [sum, mean]],
  [/^sd$/i, [deviation]],
  [/^min/i, [min]],
  [/^max/i, [max]],
];

/** Whether a last row with this label and value sums up the values above it. `written` gives the rounding. */
export function summarises(label: string, value: number, written: string, values: Float64Array): boolean {
  const statistics = DOUBTFUL.find(([pattern]) => pattern.test(label))?.[1];
  if (!statistics || Number.isNaN(value)) return true;
  const rounding = 0.5 * 10 ** -(/[.,](\d+)\D*$/.exec(written)?.[1].length ?? 0);
  const matches = (statistic: Statistic): boolean =>
    Math.abs(statistic(values)! - value) <= rounding + 1e-4 * Math.abs(value);
  return values.length > 1 && statistics.some(matches);
}
