import { greatest } from "d3-array";
import { isTabular } from "../languages";
import type { ReadOptions } from "../types";
import { looksNumeric } from "../values/cell";
import { commaAmbiguity, commaMeanings } from "../values/comma";
import { alignedRows } from "./aligned";
import { BARRED_ROWS, COMMENT, delimitedRows, EMPTY, SPACED_ROWS } from "./fields";
import { findHeader, hasNumber, isData, isWord, normalName, type Shape, textsOf } from "./header";
import { areRows, shapeOf } from "./shape";
import { cellsOf, firstRows, type Row, type RowAt, type RowFormat, type Table } from "./table";

/** In order of preference. */
const DELIMITERS = ["\t", "|", ";", ","];
/** Two or more lines in a row that have bars or are rules. */
const BARRED_BLOCK = /(?:^(?:[^\n|│┼╞]*[|│┼╞].*|[-+]{4}.*)\r?\n?){2,}/gm;
/** A row that starts with a digit and has no letter. */
const WORDLESS = /^\W?\d[^\p{L}]*$/u;

/** The delimited or aligned table in `head`, which is whole lines. The delimiter is the one that best explains it. */
export function findGrid(head: string, language: string, options: ReadOptions): Table | undefined {
  const gridsWith = (delimiters: string[]): Table[] =>
    delimiters.flatMap((delimiter) => gridWith(delimiter, head, options) ?? []);
  const delimited = gridsWith(DELIMITERS);
  // A header with a real delimiter is better evidence than any count of digits. A line break stands for a single column.
  const named = delimited.filter(({ header }) => header);
  const unreadable = named.length ? undefined : gridWithoutNumbers(head);
  if (unreadable) return unreadable;
  const candidates = named.length ? named : [...gridsWith(["\n"]), ...delimited, ...gridsWith([" "])];
  const best = candidates.length > 1 ? greatest(candidates, (grid) => digitsRead(grid, options)) : candidates.at(0);
  if (best?.delimiter === "\n" && !best.header && !options.comma) refuseIfTwoColumns(best, language);
  return best;
}

function gridWith(delimiter: string, head: string, options: ReadOptions): Table | undefined {
  if (delimiter === "|") return /[|│┼╞]|^[-+]{4}/m.test(head) ? barredGrid(head, options) : undefined;
  if (!head.includes(delimiter)) return undefined;
  return gridOf(head, 0, delimiter, delimiter === " " ? SPACED_ROWS : delimitedRows(delimiter), options);
}

/** A header above rows of its own width is a table even if no cell is a number. Another delimiter would find parts of them. */
function gridWithoutNumbers(head: string): Table | undefined {
  return ["\t", ";", ","].flatMap((delimiter): Table[] => {
    const format = delimitedRows(delimiter);
    const [header, ...sample] = firstRows(head, 0, format.rowAt).filter((row) => row.skip === undefined);
    const names = header ? textsOf(header) : [];
    const areNames = names.length > 1 && names.every((name) => /^\p{L}[^\d,;\t]{0,40}$/u.test(name) && isWord(name));
    if (!areNames || sample.length < 2 || sample.some(({ fields }) => fields.length !== names.length)) return [];
    return [
      { kind: "grid", names: distinct(names), header, start: header.end, linesAbove: 0, sample, delimiter, ...format },
    ];
  })[0];
}

/** How many digits of the first rows lie in cells that are numbers. */
function digitsRead({ sample, delimiter, header }: Table, { comma, column }: ReadOptions): number {
  // In a single column, `1 234` and `1,234` pass for numbers, even where they are known to be two.
  const spacesSeparate = header ? textsOf(header)[0].includes(" ") : column !== undefined;
  const isTwo = (text: string): boolean =>
    (spacesSeparate && /^[\d.]+ [\d. ]+$/.test(text)) || (comma === "separator" && text.includes(","));
  const numbers = sample.flatMap(textsOf).filter((text) => looksNumeric(text) && !(delimiter === "\n" && isTwo(text)));
  return numbers.join("").replace(/\D/g, "").length;
}

/** `0,58` and `1,27` on lines of their own are decimals in pasted text, unless they count up or are in a CSV file. */
function refuseIfTwoColumns({ sample }: Table, language: string): void {
  const cells = cellsOf(sample, 0);
  if (!cells.every((cell) => /^-?\d+,(?:0|[1-9][\d.]*)$/.test(cell))) return;
  const countsUp = cells.length > 2 && cells.every((cell, i) => parseInt(cell) === parseInt(cells[0]) + i);
  if (countsUp || isTabular(language))
    throw commaAmbiguity(cells[0], sample[0].start, [...commaMeanings(cells), "separator"]);
}

/** Of the tables in a document, the first that has the wanted column, or else the first with numbers. */
function barredGrid(head: string, options: ReadOptions): Table | undefined {
  const blocks = [...head.matchAll(BARRED_BLOCK)].slice(0, 50);
  const grids = blocks.flatMap(({ index }) => gridOf(head, index, "|", BARRED_ROWS, options) ?? []);
  const wanted = normalName(options.column ?? "");
  return grids.find(({ names }) => names.map(normalName).includes(wanted)) ?? grids[0];
}

/** The table that the rows from `from` on make, if they make one with this delimiter. */
function gridOf(
  head: string,
  from: number,
  delimiter: string,
  format: RowFormat,
  options: ReadOptions,
): Table | undefined {
  const { rowAt } = format;
  const rows = firstRows(head, from, rowAt);
  const shape = shapeOf(rows, delimiter);
  const filled = rows.filter((row) => row.skip === undefined);
  const firstData = shape && filled.find((row) => isData(row, shape));
  if (!shape || !firstData) return undefined;

  const header = findHeader(rows, shape, options.column) ?? commentedHeader(head, rows, firstData, shape, rowAt);
  // Without a header, a mistyped first row is refused, not taken for a title.
  const start = header?.end ?? filled.find((row) => row === firstData || WORDLESS.test(textsOf(row).join(" ")))!.start;
  const sample = filled.filter((row) => row.start >= start);
  const above = head.slice(0, header?.start ?? start).split("\n");
  const linesAbove = above.filter((line) => /[\p{L}\d]/u.test(line)).length;
  const table: Table = { kind: "grid", names: [], header, start, linesAbove, sample, delimiter, ...format };
  if (header) return withNames(table, header, shape, head);
  return areRows(sample, shape) ? { ...table, names: numbered(shape.width) } : undefined;
}

/** Matches the header's names to the columns, of which there may be more or fewer. */
function withNames(table: Table, header: Row, { width, spaced }: Shape, head: string): Table | undefined {
  const names = textsOf(header);
  const dataRows = table.sample.filter(hasNumber);
  const uniform = dataRows.every(({ fields }) => fields.length === width);
  // R and pandas write no name above the row labels, and indent or quote the header.
  const lacksOneName = uniform && names.length === width - 1 && dataRows.every((row) => textsOf(row).at(-1));
  if (lacksOneName && (head[header.start] === '"' || (spaced && head[header.start] === " ")))
    return { ...table, names: distinct(["", ...names]), header: { ...header, fields: [undefined, ...header.fields] } };
  if (!spaced || (uniform && names.length === width)) return { ...table, names: distinct(names) };
  const aligned = alignedRows(head, header, table.sample);
  return aligned && { ...table, ...aligned, names: distinct(textsOf(aligned.header)) };
}

/** Scientific programs write the header as the last comment above the data. */
function commentedHeader(head: string, rows: Row[], firstData: Row, shape: Shape, rowAt: RowAt): Row | undefined {
  const comments = rows.filter((row) => row.skip === COMMENT && row.start < firstData.start);
  const comment = comments.findLast(({ start, end }) => /\p{L}/u.test(head.slice(start, end)));
  if (!comment) return undefined;
  const mark = /^[\s#/%]*/.exec(head.slice(comment.start, comment.end))![0];
  const row = rowAt(head, comment.start + mark.length);
  const fits = row && row.skip !== EMPTY && row.fields.length === shape.width && textsOf(row).every(isWord);
  return fits && (shape.width > 1 || !textsOf(row)[0].includes(" ")) ? { ...row, start: comment.start } : undefined;
}

function numbered(width: number): string[] {
  return Array.from({ length: width }, (_, index) => String(index + 1));
}

/** An unnamed first column holds row labels. Other unnamed ones go by number, and repeated names get theirs. */
function distinct(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return names.map((name, index) => {
    if (!name || name === "(index)") return index ? String(index + 1) : "";
    return counts.get(name)! > 1 ? `${name} (${index + 1})` : name;
  });
}
