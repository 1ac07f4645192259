import { Refusal } from "../../refusal";
import { Ambiguity } from "../ambiguity";
import type { Choice, ReadOptions } from "../types";
import type { Collector } from "../values/collector";
import { counted, quote } from "../words";
import type { Lexer, LexOptions } from "./lexer";

/** How many rows, and how many columns, are offered. Any can be asked for. */
const MOST_OFFERED = 20;
/** Each preview reads the matrix again. */
const LARGEST_PREVIEWED = 10_000;

export type Pick = (pick: Partial<LexOptions>) => Lexer;

/** The values of a list that has been lexed, or of the part of a matrix that the options choose. */
export function valuesOf(whole: Lexer, isMatrix: boolean, pick: Pick, options: ReadOptions, offset: number): Collector {
  const role = options.weights || options.event || options.upper || options.group || options.only;
  if (role) throw new Refusal(`There is no column ${quote(role)}: this is a list, not a table.`);
  if (whole.truncated || !isMatrix || options.all) return faultless(whole);
  const rows = whole.outline.widths.length;
  const columns = whole.outline.widths.reduce((most, width) => Math.max(most, width));
  const size = `${counted(rows, "rows")} and ${counted(columns, "columns")}`;
  if (options.row === undefined && options.column === undefined) {
    const choices = matrixChoices(rows, columns).flatMap((choice) => {
      if (rows * columns > LARGEST_PREVIEWED) return [choice];
      const { outline, collector } = choice.options.all ? whole : pick(pickOf(choice.options));
      return outline.fault ? [] : [{ ...choice, detail: collector.sample().values.subarray(0, 5).join(", ") }];
    });
    if (choices.length) throw new Ambiguity(`This is a matrix of ${size}.`, choices, { offset });
    return faultless(whole);
  }
  const { row, column } = pickOf(options);
  const within = (index = 1, count: number): boolean => Number.isInteger(index) && index >= 1 && index <= count;
  if (!within(row, rows) || !within(column, columns))
    throw new Refusal(`The matrix has ${size}, numbered from 1.`, { offset });
  return faultless(pick({ row, column }));
}

export function matrixChoices(rows: number, columns: number): Choice[] {
  const upTo = (count: number): number[] => Array.from({ length: Math.min(count, MOST_OFFERED) }, (_, i) => i + 1);
  return [
    { label: "All values", options: { all: true } },
    ...upTo(columns).map((column) => ({ label: `Column ${column}`, options: { column: String(column) } })),
    ...upTo(rows).map((row) => ({ label: `Row ${row}`, options: { row } })),
  ];
}

function pickOf({ row, column }: ReadOptions): Partial<LexOptions> {
  return { row, column: column === undefined ? undefined : Number(column) };
}

function faultless({ outline: { fault }, collector }: Lexer): Collector {
  if (fault) throw new Refusal(fault.message, { offset: fault.offset });
  return collector;
}
