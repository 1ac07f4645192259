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
