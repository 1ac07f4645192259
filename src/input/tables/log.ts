import { lineEnd } from "../source";
import { isMissing, parseCell } from "../values/cell";
import { isUnit } from "../values/units";
import { COLOUR, logFields, slotsIn } from "./log-line";
import { slottedPattern } from "./pattern";
import { type Field, firstRows, type RowAt, type Table } from "./table";

const MOST_FIELDS = 200;

/** Treats lines as the rows of a table whose columns are the fields seen in `head`, and the `wanted` ones. */
export function logTable(head: string, wanted: string[]): Table {
  const columns = new Map<string, number>();
  const rowAt =
    (learns: boolean): RowAt =>
    (text, start) => {
      const end = lineEnd(text, start);
      const line = text.slice(start, end);
      const fields: Field[] = [];
      for (const field of logFields(line, start)) {
        if (learns && !columns.has(field.name) && columns.size < MOST_FIELDS) columns.set(field.name, columns.size);
        const column = columns.get(field.name);
        if (column !== undefined) fields[column] = field;
      }
      return { start, end: end + 1, fields, skip: /\S/.test(line) ? undefined : "" };
    };
  const patternOf: Table["patternOf"] = (text, row, read) =>
    slottedPattern(text, row, read, slotsIn(text.slice(row.start, row.end), row.start));
  const sample = firstRows(head, 0, rowAt(true)).filter((row) => row.skip === undefined);
  const known = [...columns.keys()].map((name) => name.toLowerCase());
  for (const name of wanted) if (!known.includes(name.trim().toLowerCase())) columns.set(name, columns.size);
  return { kind: "log", names: [...columns.keys()], start: 0, linesAbove: 0, sample, rowAt: rowAt(false), patternOf };
}

/** Whether most lines have words besides their numbers. */
export function isWordy(head: string): boolean {
  const lines = head
    .replace(COLOUR, "")
    .split("\n", 200)
    .filter((line) => /\d/.test(line));
  const isWord = (word: string): boolean => !isUnit(word) && !isMissing(word) && !parseCell(word);
  const wordy = lines.filter((line) =>
    line
      .slice(0, 400)
      .match(/\b[a-z]{2,}\b|[a-z]=\S+[ ,][a-z]=/gi)
      ?.some(isWord),
  );
  return wordy.length > 1 && wordy.length * 3 >= lines.length * 2;
}
