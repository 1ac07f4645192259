import { isTabular } from "../languages";
import { HEAD_CHARACTERS } from "../limits";
import { lineEnd, lineStart } from "../source";
import type { ReadOptions } from "../types";
import { linesIn, recordsIn } from "./detect";
import type { Row, Table } from "./table";

/** A table and its text, which starts at `offset` of the document. */
export interface TableInDocument {
  table: Table;
  text: string;
  offset: number;
}

export const isDataFile = (length: number, language: string): boolean =>
  isTabular(language) || language === "log" || (language === "plaintext" && length > HEAD_CHARACTERS);

/** The table at `offset`: the whole of a data file, or else the lines between the blank ones around it. */
export function tableAt(
  text: string,
  offset: number,
  language: string,
  options: ReadOptions,
): TableInDocument | undefined {
  const records = isTabular(language) ? undefined : recordsIn(text, options);
  if (records) return { table: records, text, offset: 0 };
  const tableIn = (start: number, end: number): TableInDocument | undefined => {
    const table = linesIn(text.slice(start, end), language, options);
    return table && { table, text: text.slice(start, end), offset: start };
  };
  if (isDataFile(text.length, language)) return tableIn(0, text.length);
  const onBars = /[|│]/.test(text.slice(lineStart(text, offset), lineEnd(text, offset)));
  const belongs = (start: number): boolean => {
    const line = text.slice(start, lineEnd(text, start));
    return onBars ? /[|│┼╞]|^[-+]{4}/.test(line) : /\S/.test(line) && !line.startsWith("```");
  };
  let start = lineStart(text, offset);
  let end = start;
  while (start > 0 && belongs(lineStart(text, start - 1))) start = lineStart(text, start - 1);
  while (end < text.length && belongs(end)) end = lineEnd(text, end) + 1;
  // In a plain text that is one table, an empty row does not end it.
  const whole = language === "plaintext" && !onBars ? tableIn(0, text.length) : undefined;
  const block = tableIn(start, end);
  const hasOwnHeader = block?.table.header !== undefined && `${block.table.names}` !== `${whole?.table.names}`;
  return whole && !hasOwnHeader ? whole : block;
}

/** The index of the column that has `offset` in its header or in one of its cells. */
export function columnAt({ table, text }: TableInDocument, offset: number): number | undefined {
  let row: Row | undefined = table.header;
  if (table.kind === "records") {
    for (row = table.rowAt(text, table.start); row && row.end <= offset && !row.last;) row = table.rowAt(text, row.end);
  } else if (offset >= table.start) row = table.rowAt(text, lineStart(text, offset));
  if (!row || offset < row.start) return undefined;
  const fields = row.fields
    .flatMap((field, column) => (field ? [{ ...field, column }] : []))
    .sort((a, b) => a.at - b.at);
  // A record's key comes before its value. In a grid, the nearest cell is meant.
  if (table.kind === "records") return fields.find(({ at, text: cell }) => offset <= at + cell.length + 1)?.column;
  const distance = ({ at, text: cell }: (typeof fields)[number]): number =>
    Math.max(at - offset, offset - at - cell.length, 0);
  return fields.reduce((a, b) => (distance(b) < distance(a) ? b : a), fields[0])?.column;
}
