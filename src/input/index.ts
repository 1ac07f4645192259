import { Refusal } from "../refusal";
import { Ambiguity } from "./ambiguity";
import type { Column, Part, Reading, ReadOptions } from "./types";

export { Ambiguity };
export type * from "./types";

/** What a hover at `offset` reads, or null where there are no data. Throws where data are there but unreadable. */
export function readAt(text: string, offset: number, language: string, options: ReadOptions = {}): Reading | null {
  const start = text.lastIndexOf("[", offset);
  const end = text.indexOf("]", start) + 1;
  if (start < 0 || end <= offset) return null;
  return { ...readSelection(text.slice(start, end), language, options), range: { start, end } };
}

/** Reads one or several selections, or a whole text, be it a literal, a list, console output, a log or a table. */
export function readSelection(parts: string | Part[], language: string, options: ReadOptions = {}): Reading {
  const text = typeof parts === "string" ? parts : parts.map((part) => part.text).join("\n");
  const columns = listColumns(text, language);
  const cells = (name: string): string[] => {
    const index = columns.findIndex((column) => column.name === name);
    if (index < 0) throw new Refusal(`There is no column "${name}".`);
    return text
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((line) => line.split(",")[index]);
  };
  if (columns.length > 1 && !options.column)
    throw new Ambiguity(
      "Choose a column.",
      columns.map(({ name }) => ({ label: name, options: { column: name } })),
    );
  const name = options.column ?? columns[0]?.name;
  const words = name
    ? cells(name)
    : text
        .replace(/^[^]*\[|\][^]*$/g, "")
        .trim()
        .split(/[\s,]+/);
  const values = Float64Array.from(words, (word) => (word ? Number(word) : -Infinity));
  if (values.some(Number.isNaN)) throw new Refusal("The text is not a list of numbers.");
  const sample: Reading["sample"] = { values };
  if (options.weights) sample.weights = Float64Array.from(cells(options.weights), Number);
  if (options.upper) sample.upper = Float64Array.from(cells(options.upper), (cell) => (cell ? +cell : Infinity));
  if (options.event)
    sample.upper = Float64Array.from(cells(options.event), (cell, i) => (+cell ? values[i] : Infinity));
  return {
    sample,
    name,
    missing: 0,
    skipped: [],
    range: { start: 0, end: text.length },
    placeOf: (line) => ({ line }),
  };
}

/** The field of a log that holds the number at `offset`, from every line. `options.group` splits it by another. */
export function readNumbersLike(text: string, offset: number, options: ReadOptions = {}): Reading {
  const key = /(\w+\W+)[\d.]*$/.exec(text.slice(Math.max(0, offset - 80), offset))?.[1] ?? "\n";
  return readSelection(text.split(key).slice(1).map(parseFloat).join(" "), "log", options);
}

/** The columns of a table, from its first rows; none if the text is no table. The start of a file is enough. */
export function listColumns(text: string, language: string): Column[] {
  const names = language === "csv" && /^[a-z]/i.test(text) ? text.split(/\r?\n/, 1)[0].split(",") : [];
  return names.map((name) => ({ name, numeric: true, preview: [] }));
}

/** Reads the column of the table at `offset`, unless `options` name another. */
export function readColumnAt(text: string, offset: number, language: string, options: ReadOptions = {}): Reading {
  const index = text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset).split(",").length - 1;
  return readSelection(text, language, { column: listColumns(text, language)[index]?.name, ...options });
}

/** Reads a file from its decoded chunks. To cancel, stop pushing. */
export class StreamReader {
  private text = "";

  constructor(
    private readonly language: string,
    private readonly options: ReadOptions = {},
  ) {}

  push(chunk: string): void {
    this.text += chunk;
  }

  finish(): Reading {
    return readSelection(this.text, this.language, this.options);
  }
}

/** The VS Code language id for a file name. */
export function languageOfFile(name: string): string {
  return name.endsWith(".csv") ? "csv" : "plaintext";
}
