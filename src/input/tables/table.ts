import type { Column } from "../types";
import { isMissing, looksNumeric } from "../values/cell";
import { eventCoding } from "./events";

/** A trimmed, unquoted cell and its offset. */
export interface Field {
  text: string;
  at: number;
}

export interface Row {
  start: number;
  end: number;
  /** By column. Records and logs leave gaps. */
  fields: (Field | undefined)[];
  /** Why the row holds no data, as a noun for `counted`; empty if that is not worth saying. */
  skip?: string;
  /** The table ends here. */
  last?: boolean;
}

/** Gives undefined if the text ends inside the row. */
export type RowAt = (text: string, start: number) => Row | undefined;

/** Sources of regular expressions that match a row in turn. A column's cell stands apart, to be read. */
export type RowPattern = (string | { column: number; pattern: string })[];

/** How rows are written. */
export interface RowFormat {
  rowAt: RowAt;
  /** Matches rows that are written like this one. `columns` are those to be read, in rising order. */
  patternOf(text: string, row: Row, columns: number[]): RowPattern | undefined;
  /** Where the rows from `start` on end, if other text may follow them. */
  endOf?(text: string, start: number): number;
}

/** Anything with rows and named columns, as learnt from the start of its text. */
export interface Table extends RowFormat {
  kind: "grid" | "records" | "log";
  /** The name of a column of row labels is empty. */
  names: string[];
  header?: Row;
  /** Where the rows start. */
  start: number;
  /** How many lines that are not empty lie above the table. */
  linesAbove: number;
  /** The first rows that hold data. */
  sample: Row[];
  /** What separates the fields: a space for any run of blanks, a line break for a single column. */
  delimiter?: string;
}

const SAMPLE_ROWS = 200;
const MOST_LEVELS = 60;

export function firstRows(text: string, start: number, rowAt: RowAt): Row[] {
  const rows: Row[] = [];
  for (let row, at = start; at < text.length && rows.length < SAMPLE_ROWS && (row = rowAt(text, at)); at = row.end) {
    rows.push(row);
    if (row.last) break;
  }
  return rows;
}

/** The cells of a column in these rows, without the missing ones. */
export function cellsOf(rows: Row[], column: number): string[] {
  return rows.map(({ fields }) => fields[column]?.text ?? "").filter((text) => !isMissing(text));
}

const described = new WeakMap<Table, Column[]>();

export function columnsOf(table: Table): Column[] {
  if (!described.has(table)) described.set(table, describe(table));
  return described.get(table)!;
}

function describe({ names, sample }: Table): Column[] {
  return names.flatMap((name, index) => {
    const cells = cellsOf(sample, index);
    const numeric = cells.length > 0 && cells.filter(looksNumeric).length * 4 >= cells.length;
    const repeats = new Set(cells).size <= Math.min(MOST_LEVELS, numeric ? cells.length / 2 : cells.length - 1);
    const flags = eventCoding(cells) !== undefined;
    return name ? [{ name, numeric, repeats, flags, preview: cells.slice(0, 5) }] : [];
  });
}
