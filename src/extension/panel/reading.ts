import { readAs } from "../../report/reading";
import type { Analysis } from "../analyzer";
import type { Target } from "../sources";
import type { ColumnRole } from "./messages";

/** The target with the choice that its problem offers at `index`. */
export function withAnswer(target: Target, { problem, settled = [] }: Analysis, index: number): Target {
  const answers = [...settled.map(({ taken }) => taken), ...(problem?.choices?.slice(index, index + 1) ?? [])];
  return { ...target, answers: answers.map(({ label }) => label) };
}

/** The target with `column` in a role. No column has two roles, and events exclude upper bounds. */
export function withColumn(target: Target, { data, settled = [] }: Analysis, role: ColumnRole, column: string): Target {
  const used = data?.layout?.used;
  if (role === "column") {
    // Other values have other companions, but the same groups.
    const group = used?.group === column ? undefined : used?.group;
    const wasAsked = settled.some(({ choices }) => choices.some(({ label }) => label === column));
    return { source: target.source, options: { group, ...(!wasAsked && { column }) }, answers: [column] };
  }
  const options = { ...target.options, [role]: column };
  for (const other of ["weights", "event", "upper", "group"] as const) {
    const excluded = role !== "weights" && role !== "group" && (other === "event" || other === "upper");
    if (column && other !== role && used?.[other] && (excluded || used[other] === column)) options[other] = "";
  }
  // Freeing a column must not make the choice of values a question again.
  if (!settled.some(({ taken }) => taken.options.column)) options.column = used?.column || undefined;
  return { ...target, options };
}

/** Whether the user has made a choice that the pickers of columns cannot undo, as when it left nothing to read. */
export function canReset({ data, settled = [], target, input }: Analysis): boolean {
  if (!data) return settled.length > 0 || target.options !== undefined || Boolean(input?.options.recalled?.length);
  return readAs({}, settled).length > 0;
}
