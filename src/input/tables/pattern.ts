// Patterns for the rows that are written like a given one.
import type { Span } from "../types";
import type { Row, RowPattern } from "./table";

const LONGEST_ROW = 2000;

export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** The patterns for rows in which a separator stands between the cells. */
interface Separated {
  start: string;
  separator: string;
  end: string;
  /** A cell that is passed over, with its quotes and padding. */
  other: string;
  /** Before, in and after a cell that is read. */
  around(column: number): [before: string, cell: string, after: string];
}

export function separatedPattern(
  { fields }: Row,
  columns: number[],
  { start, separator, end, other, around }: Separated,
): RowPattern {
  const remaining = fields.length - 1 - columns.at(-1)!;
  const repeated = (pattern: string, count: number): string => (count ? `(?:${pattern}){${count}}` : "");
  const cells = columns.flatMap((column, i) => {
    const [before, pattern, after] = around(column);
    const passed = repeated(other + separator, column - (columns[i - 1] ?? -1) - 1);
    return [(i ? separator : "") + passed + before, { column, pattern }, after];
  });
  return [start, ...cells, repeated(separator + other, remaining) + end];
}

/** A stretch of a row that may vary. */
export interface Slot extends Span {
  pattern: string;
}

/** The row's own text, but for the slots. A cell that is read varies only if it is a number, or fills a slot. */
export function slottedPattern(text: string, row: Row, columns: number[], slots: Slot[]): RowPattern | undefined {
  if (row.end - row.start > LONGEST_ROW) return undefined;
  const cells = columns.flatMap((column) => {
    const field = row.fields[column];
    if (!field) return [];
    const [start, end] = [field.at, field.at + field.text.length];
    const filled = slots.find((slot) => slot.start === start && slot.end === end);
    return [{ start, end, column, pattern: filled?.pattern ?? literally(field.text) }];
  });
  const others = slots.filter(({ start, end }) => !cells.some((cell) => start <= cell.end && cell.start <= end));
  const parts: RowPattern = [];
  let at = row.start;
  const all: (Slot & { column?: number })[] = [...cells, ...others];
  for (const { start, end, pattern, column } of all.sort((a, b) => a.start - b.start)) {
    if (start < at) return undefined;
    parts.push(literally(text.slice(at, start)), column === undefined ? pattern : { column, pattern });
    at = end;
  }
  return [...parts, literally(text.slice(at, row.end))];
}
