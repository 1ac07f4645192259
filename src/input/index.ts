import { Refusal } from "../refusal";
import { Ambiguity } from "./ambiguity";
import { type Excerpt, WHOLE, within } from "./excerpt";
import { isTabular } from "./languages";
import { listAround } from "./lists/hover";
import { isPastHeader, mightBeHeader } from "./precheck";
import { readText } from "./selection";
import { countLines, type Found, lineEnd, lineStart, located, locator, offsetIn, toReading } from "./source";
import { columnAt, tableAt, type TableInDocument } from "./tables/cursor";
import { headOf, namedColumns, recordsIn } from "./tables/detect";
import { logTable } from "./tables/log";
import { logFields } from "./tables/log-line";
import { readTable } from "./tables/reader";
import { columnsOf } from "./tables/table";
import type { Part, Reading, ReadOptions } from "./types";

export { Ambiguity };
export { decoded } from "./decode";
export { type Excerpt, NeedsMore } from "./excerpt";
export { doubtAbout } from "./tables/companions";
export { languageOfFile } from "./languages";
export { inCommonUnit } from "./common-unit";
export { StreamReader } from "./stream";
export type * from "./types";

/**
 * What a hover at `offset` of `text` reads, or null where there are no data. Throws where data are there but unreadable,
 * and `NeedsMore` where an excerpt is too short to tell.
 */
export function readAt(
  text: string,
  offset: number,
  language: string,
  options: ReadOptions = {},
  excerpt: Excerpt = WHOLE,
): Reading | null {
  const reached = within(excerpt, text.length);
  const parts = [{ text, start: excerpt.start }];
  const found = located(locator(parts), () => listAround(text, offset, language, options, reached)?.());
  return found ? inDocument(parts, () => found) : readHeaderAt(text, offset, language, options, excerpt);
}

function readHeaderAt(
  text: string,
  offset: number,
  language: string,
  options: ReadOptions,
  excerpt: Excerpt,
): Reading | null {
  if (!mightBeHeader(text, offset, language) || isPastHeader(text, offset, language, excerpt)) return null;
  // The start of a document says whether all of it is one table.
  within(excerpt, text.length)(0, text.length);
  let around: TableInDocument | undefined;
  try {
    around = tableAt(text, offset, language, {});
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  if (!around) return null;
  const { table } = around;
  const at = offset - around.offset;
  const onHeader = table.kind === "records" || (table.header && at >= table.header.start && at < table.header.end - 1);
  const name = onHeader && table.sample.length >= 3 ? table.names[columnAt(around, at) ?? -1] : undefined;
  const column = columnsOf(table).find((other) => other.name === name);
  return column?.numeric ? readColumn(text, around, { column: name, ...options }) : null;
}

/** Reads one or several selections, or a whole text, be it a literal, a list, console output, a log or a table. */
export function readSelection(parts: string | Part[], language: string, options: ReadOptions = {}): Reading {
  const all = typeof parts === "string" ? [{ text: parts }] : parts;
  if (!all.length) throw new Refusal("Nothing is selected.");
  const text = all.map((part) => part.text).join("\n");
  return inDocument(all, () => readText(text, language, options));
}

/** Reads the column of the table at `offset`, unless `options` name another. */
export function readColumnAt(text: string, offset: number, language: string, options: ReadOptions = {}): Reading {
  const around = located(locator([{ text }]), () => tableAt(text, offset, language, options));
  if (!around) throw new Refusal("There is no table at the cursor.");
  const column = around.table.names[columnAt(around, offset - around.offset) ?? -1] || undefined;
  return readColumn(text, around, { ...options, column: options.column ?? column });
}

/** The field of a log that holds the number at `offset`, from every line. `options.group` splits it by another. */
export function readNumbersLike(text: string, offset: number, language: string, options: ReadOptions = {}): Reading {
  if (isTabular(language)) return readColumnAt(text, offset, language, options);
  if (/^\s*\[?\s*\{/.test(text.slice(0, 200)) && recordsIn(text, options))
    return readColumnAt(text, offset, "json", options);
  const start = lineStart(text, offset);
  const fields = logFields(text.slice(start, lineEnd(text, offset)), start);
  const here = fields.find(({ at, text: value }) => at <= offset && offset <= at + value.length && /\d/.test(value));
  const column = options.column ?? here?.name;
  if (column === undefined) throw new Refusal("Put the cursor on a number in a line of the log.");
  const table = logTable(headOf(text), [...fields.map(({ name }) => name), ...namedColumns(options)]);
  return readColumn(text, { table, text, offset: 0 }, { ...options, column });
}

function readColumn(document: string, { table, text, offset }: TableInDocument, options: ReadOptions): Reading {
  const start = { line: countLines(document, 0, offset), column: 0, offset };
  return inDocument([{ text, start }], () => readTable(text, table, options));
}

/** Runs a reader on parts of a document, and gives its range and places in the document's terms. */
function inDocument(parts: Part[], read: () => Found): Reading {
  const locate = locator(parts);
  return located(locate, () => {
    const found = read();
    const [start, end] = [found.span!.start, found.span!.end].map((position) => offsetIn(parts, position));
    return toReading({ ...found, span: { start, end } }, locate);
  });
}
