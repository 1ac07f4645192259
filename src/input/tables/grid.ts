import { isTabular } from "../languages";
import { lineStart } from "../source";
import type { ReadOptions, Span } from "../types";
import { looksNumeric } from "../values/cell";
import { commaAmbiguity, commaMeanings } from "../values/comma";
import { barredRows, COMMENT, delimitedRows, EMPTY, spacedRows, wordsOf } from "./fields";
import { findHeader, isData, isWord, normalName, type Shape, textsOf } from "./header";
import { cellsOf, firstRows, type Row, type RowAt, type Table } from "./table";

/** In order of preference. A line break stands for a single column. */
const DELIMITERS = ["\n", "\t", "|", ";", ",", " "];

/** The delimited or aligned table in `head`, which is whole lines. The delimiter is the one that best explains it. */
export function findGrid(head: string, language: string, options: ReadOptions): Table | undefined {
  const grids = DELIMITERS.flatMap((delimiter) => {
    if (delimiter === "|") return barredGrid(head, options) ?? [];
    const rowAt = delimiter === " " ? spacedRows() : delimitedRows(delimiter);
    return (head.includes(delimiter) && gridOf(head, 0, delimiter, rowAt, options)) || [];
  });
  const named = grids.filter(({ header, delimiter }) => header && delimiter !== " " && delimiter !== "\n");
  const scored = (named.length ? named : grids).map((grid) => ({ grid, score: digitsRead(grid, options) }));
  const best = scored.reduce((a, b) => (b.score > a.score ? b : a), scored[0])?.grid;
  if (best?.delimiter === "\n" && !best.header && !options.comma) refuseIfTwoColumns(best, language);
  return best;
}

/** How many digits of the first rows lie in cells that are numbers. */
function digitsRead({ sample, delimiter, header }: Table, { comma, column }: ReadOptions): number {
  const twoNames = header ? textsOf(header)[0].includes(" ") : column !== undefined;
  const isSplit = (text: string): boolean =>
    delimiter === "\n" &&
    ((twoNames && /^[\d.]+ [\d. ]+$/.test(text)) || (comma === "separator" && text.includes(",")));
  const numbers = sample.flatMap(textsOf).filter((text) => looksNumeric(text) && !isSplit(text));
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
  const blocks = [...head.matchAll(/(?:^(?:[^\n|│┼╞]*[|│┼╞].*|[-+]{4,}.*)\r?\n?){2,}/gm)].slice(0, 50);
  const grids = blocks.flatMap(({ index }) => gridOf(head, index, "|", barredRows, options) ?? []);
  const wanted = normalName(options.column ?? "");
  return grids.find(({ names }) => names.map(normalName).includes(wanted)) ?? grids[0];
}

function gridOf(head: string, from: number, delimiter: string, rowAt: RowAt, options: ReadOptions): Table | undefined {
  const rows = firstRows(head, from, rowAt);
  const shape = shapeOf(rows, delimiter);
  if (!shape) return undefined;
  const firstData = rows.find((row) => row.skip === undefined && isData(row, shape));
  if (!firstData) return undefined;
  const header = findHeader(rows, shape, options.column) ?? commentedHeader(head, rows, firstData, shape, rowAt);
  // Without a header, a mistyped first row is refused, not taken for a title.
  const first = rows.find(
    (row) => row === firstData || (row.skip === undefined && /^\W?\d[^\p{L}]*$/u.test(textsOf(row).join(" "))),
  )!;
  const start = header?.end ?? first.start;
  const sample = rows.filter((row) => row.start >= start && row.skip === undefined);
  const above = head.slice(0, header?.start ?? start).split("\n");
  const linesAbove = above.filter((line) => /[\p{L}\d]/u.test(line)).length;
  const table: Table = { kind: "grid", names: [], header, start, linesAbove, sample, delimiter, rowAt };
  if (!header)
    return !sample.flatMap(textsOf).some(isList) && isRegular(sample, shape)
      ? { ...table, names: numbered(shape.width) }
      : undefined;
  const names = textsOf(header);
  const withNumbers = sample.filter((row) => textsOf(row).some(looksNumeric));
  const uniform = withNumbers.every(({ fields }) => fields.length === shape.width);
  // R and pandas write no name above the row labels.
  const labelled = uniform && names.length === shape.width - 1 && withNumbers.every((row) => textsOf(row).at(-1));
  if (labelled && (shape.spaced ? /[ "]/.test(head[header.start]) : head[header.start] === '"'))
    return { ...table, names: distinct(["", ...names]), header: { ...header, fields: [undefined, ...header.fields] } };
  if (shape.spaced && !(uniform && names.length === shape.width)) return alignedGrid(head, table, header);
  return { ...table, names: distinct(names) };
}

function shapeOf(rows: Row[], delimiter: string): Shape | undefined {
  const numeric = rows.filter((row) => row.skip === undefined && textsOf(row).some(looksNumeric));
  const counts = new Map<number, number>();
  for (const { fields } of numeric) counts.set(fields.length, (counts.get(fields.length) ?? 0) + 1);
  const [width] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0];
  if (width < (delimiter === "\n" ? 1 : 2)) return undefined;
  // Blanks after commas belong to a list.
  if (delimiter === " " && numeric.some((row) => textsOf(row).some((text) => /^-?[\d.]+[,;]$/.test(text))))
    return undefined;
  const full = numeric.filter(({ fields }) => fields.length === width);
  const later = full.slice(Math.floor(full.length / 3));
  const numericColumns = [...Array(width).keys()].filter((column) => {
    const cells = cellsOf(later, column);
    return cells.length > 0 && cells.filter(looksNumeric).length * 2 >= cells.length;
  });
  return numericColumns.length ? { width, numericColumns, spaced: delimiter === " " } : undefined;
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

/** Several numbers in one cell mean that the delimiter is the wrong one. */
function isList(cell: string): boolean {
  return /^[-\d.,;\s]+$/.test(cell) && /\d[,;\s]/.test(cell) && !looksNumeric(cell);
}

/** Without a header, whether the lines are rows, and not one list that is wrapped. */
function isRegular(rows: Row[], { width }: Shape): boolean {
  const full = rows.filter(({ fields }) => fields.length === width);
  if (rows.length < 2 || (width > 1 && rows.slice(0, -1).every((row) => !textsOf(row).at(-1)))) return false;
  if (width === 1) return rows.filter((row) => isWord(textsOf(row)[0])).length * 4 <= rows.length;
  const onlyLastIsShort = full.length === rows.length - 1 && full.at(-1) !== rows.at(-1);
  const share = full.length / rows.length;
  return share === 1 || (width <= 4 ? rows.length >= 4 && share >= 0.6 : share >= 0.9 && !onlyLastIsShort);
}

/** Columns are what lies between the gutters that run through the header and all rows. */
function alignedGrid(head: string, table: Table, header: Row): Table | undefined {
  const isNote = (row: Row): boolean => row !== header && !textsOf(row).some(looksNumeric);
  const inked: string[] = [];
  for (const row of [header, ...table.sample].filter((row) => !isNote(row))) {
    const origin = lineStart(head, row.start);
    for (const { text, at } of wordsOf(head.slice(row.start, row.end - 1), row.start))
      for (let i = 0; i < text.length; i++) inked[at - origin + i] = "x";
  }
  const spans: Span[] = [];
  const titles = head.slice(header.start, header.end);
  for (const run of Array.from(inked, (ink) => ink ?? " ")
    .join("")
    .matchAll(/x+/g)) {
    const span = { start: run.index, end: run.index + run[0].length };
    const cells = table.sample.map(({ start, end }) =>
      head.slice(start + span.start, Math.min(end, start + span.end)).trim(),
    );
    const titled = /\S/.test(titles.slice(span.start, span.end));
    const previous = spans.at(-1);
    const narrow = previous !== undefined && span.start - previous.end === 1;
    if (previous && !titled && cells.some(looksNumeric) && spans.length > 1) return undefined;
    if (previous && (!titled || (narrow && !cells.some(Boolean)))) previous.end = span.end;
    else spans.push(span);
  }
  const rowAt = spacedRows(spans);
  const sample = table.sample.filter((row) => !isNote(row)).map(({ start }) => rowAt(head, start)!);
  const named = rowAt(head, header.start)!;
  const holdsSeveral = sample.some((row) =>
    textsOf(row).some((text) => /^-?[\d.]+ -?[\d.]+(?: |$)/.test(text) && !/^\d{1,3}(?: \d{3})+\b/.test(text)),
  );
  if (spans.length < 2 || holdsSeveral || named.skip !== undefined) return undefined;
  return { ...table, names: distinct(textsOf(named)), header: named, sample, rowAt };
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
