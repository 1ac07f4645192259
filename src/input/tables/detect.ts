import { isTabular } from "../languages";
import { HEAD_CHARACTERS, LONGEST_ROW } from "../limits";
import type { ReadOptions } from "../types";
import { looksNumeric } from "../values/cell";
import { findGrid } from "./grid";
import { hasNumber } from "./header";
import { isWordy, logTable } from "./log";
import { findRecords } from "./records";
import { cellsOf, type Table } from "./table";

/** The first whole lines of a text: at least a few, even if they are long. */
export function headOf(text: string): string {
  if (text.length <= HEAD_CHARACTERS) return text;
  const lines = text.slice(0, LONGEST_ROW).split("\n", 4);
  const reach = Math.max(HEAD_CHARACTERS, lines.length < 4 ? 0 : lines.slice(0, 3).join("\n").length + 1);
  return text.slice(0, text.lastIndexOf("\n", reach) + 1);
}

/** The columns that the options name. */
export function namedColumns({ column, weights, event, upper, group, only }: ReadOptions): string[] {
  return [column, weights, event, upper, group, only?.split("=")[0]].filter((name): name is string => Boolean(name));
}

export function recordsIn(text: string, options: ReadOptions): Table | undefined {
  return findRecords(text.slice(0, HEAD_CHARACTERS * 4), namedColumns(options));
}

/** The grid or the log that a text is, judging by its start. */
export function linesIn(text: string, language: string, options: ReadOptions): Table | undefined {
  const head = headOf(text);
  const grid = findGrid(head, language, options);
  const surelyGrid =
    grid &&
    (grid.header && !repeatsHeader(grid)
      ? (grid.delimiter !== "\n" && (isTabular(language) || grid.sample.some(hasNumber))) || !isWordy(head)
      : language !== "log" && !isSentences(grid));
  return !surelyGrid && isWordy(head) && (grid || language === "log" || /\d:\d\d|\w=\w/.test(head))
    ? logTable(head, namedColumns(options))
    : grid;
}

/** A log's first line passes for a header when it has the name asked for, but so does every other line. */
function repeatsHeader({ names, sample }: Table): boolean {
  return (
    sample.length > 0 &&
    names.some((name, column) => name !== "" && cellsOf(sample, column).every((cell) => cell === name))
  );
}

function isSentences({ delimiter, names, sample }: Table): boolean {
  const textColumns = names.filter((_, column) => !cellsOf(sample, column).every(looksNumeric));
  return delimiter === " " ? textColumns.length > 1 : cellsOf(sample, 0).every((cell) => /\d:\d\d.* \w/.test(cell));
}
