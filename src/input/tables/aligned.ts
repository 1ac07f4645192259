import { Refusal } from "../../refusal";
import { lineStart } from "../source";
import type { Span } from "../types";
import { looksNumeric } from "../values/cell";
import { NO_FILLER, rowsOfWords, wordsOf } from "./fields";
import { hasNumber, textsOf } from "./header";
import type { Field, Row, RowFormat, RowPattern, Table } from "./table";

const TWO_NUMBERS = /^-?[\d.]+ -?[\d.]+(?: |$)/;
const SPACED_THOUSANDS = /^\d{1,3}(?: \d{3})+\b/;

/** Reads rows again by where their words stand, for tables with empty cells or with spaces in cells and names. */
export function alignedRows(
  head: string,
  header: Row,
  rows: Row[],
): (RowFormat & Pick<Table, "sample"> & { header: Row }) | undefined {
  const dataRows = rows.filter(hasNumber);
  const columns = columnsAmong(inkedRuns(head, [header, ...dataRows]), head, header, rows);
  if (!columns) return undefined;
  const rowAt = rowsOfWords((words, start) => cellsAmong(words, columns, start));
  const patternOf: RowFormat["patternOf"] = (_, row, read) => alignedPattern(row, columns, read);
  const sample = dataRows.map(({ start }) => rowAt(head, start)!);
  const named = rowAt(head, header.start)!;
  const joinsColumns = sample.flatMap(textsOf).some((text) => TWO_NUMBERS.test(text) && !SPACED_THOUSANDS.test(text));
  return columns.length < 2 || joinsColumns || named.skip !== undefined
    ? undefined
    : { header: named, sample, rowAt, patternOf };
}

function cellsAmong(words: Field[], columns: Span[], origin: number): Field[] {
  const fields = columns.map(({ start }) => ({ text: "", at: origin + start }));
  let index = 0;
  for (const { text, at } of words) {
    const start = at - origin;
    while (index < columns.length - 1 && columns[index].end <= start) index++;
    if (start + text.length > (columns[index + 1]?.start ?? Infinity))
      throw new Refusal("This row is not aligned with the columns above it.", { offset: at });
    fields[index] = fields[index].text ? { ...fields[index], text: `${fields[index].text} ${text}` } : { text, at };
  }
  return fields;
}

/** Looks ahead to see that each column that is read has one word and blank gutters, and then goes to those words. */
function alignedPattern(row: Row, columns: Span[], read: number[]): RowPattern | undefined {
  if (read.some((column) => !/^[^ "]+$/.test(row.fields[column]!.text))) return undefined;
  const cells = read.map((column) => {
    const { at, text } = row.fields[column]!;
    const start = at - row.start;
    return {
      column,
      start,
      end: start + text.length,
      from: columns[column - 1]?.end ?? 0,
      to: columns[column + 1]?.start,
    };
  });
  const checks = cells.map(({ start, end, from, to }) => {
    const after = to === undefined ? " *\r?\n" : ` {${Math.max(1, to - end)}}`;
    return `(?=.{${from}} {${Math.max(0, start - from)}}[^\\s"]{${end - start}}${after})`;
  });
  const parts = cells.flatMap(({ column, start }, i) => [
    `${i ? "(?= )" : ""}.{${start - (cells[i - 1]?.end ?? 0)}}`,
    { column, pattern: "\\S+" },
  ]);
  return [NO_FILLER, ...checks, ...parts, "(?!\\S).*\r?\n"];
}

/** What lies between the gutters that run through all these rows, counted from the start of a line. */
function inkedRuns(head: string, rows: Row[]): Span[] {
  const inked: boolean[] = [];
  for (const { start, end } of rows) {
    const origin = lineStart(head, start);
    for (const { text, at } of wordsOf(head.slice(start, end - 1), start))
      for (let i = 0; i < text.length; i++) inked[at - origin + i] = true;
  }
  const picture = Array.from(inked, (ink) => (ink ? "x" : " ")).join("");
  return Array.from(picture.matchAll(/x+/g), (run) => ({ start: run.index, end: run.index + run[0].length }));
}

/** Joins the runs that are further words of a cell or of a name. Numbers under no name mean that nothing is aligned. */
function columnsAmong(runs: Span[], head: string, header: Row, rows: Row[]): Span[] | undefined {
  const within = ({ start, end }: Row, run: Span): string =>
    head.slice(start + run.start, Math.min(end, start + run.end)).trim();
  const columns = runs.slice(0, 1);
  for (const run of runs.slice(1)) {
    const previous = columns.at(-1)!;
    const cells = rows.map((row) => within(row, run));
    const isNamed = within(header, run) !== "";
    if (!isNamed && cells.some(looksNumeric) && columns.length > 1) return undefined;
    const continuesName = run.start - previous.end === 1 && !cells.some(Boolean);
    if (!isNamed || continuesName) previous.end = run.end;
    else columns.push(run);
  }
  return columns;
}
