// The ways in which the rows of a grid are written.
import { isWhitespace } from "../characters";
import { lineEnd, matchAt } from "../source";
import { SPREADSHEET_ERROR } from "../values/spreadsheet";
import { separatedPattern } from "./pattern";
import type { Field, Row, RowAt, RowFormat } from "./table";

export const EMPTY = "empty row(s)";
export const COMMENT = "comment line(s)";

/** `#N/A`, `#12`, `#ff0000` and a column named `#` are cells. */
const COMMENT_LINE = new RegExp(
  String.raw`[ \t"]{0,200}(?:(?!${SPREADSHEET_ERROR})#(?![\d,;\t]|[\da-fA-F]{6}"?[,;\t])|//|% |\x60{3})`,
  "y",
);
/** A pattern starts with this, so as to match no comment, rule or empty row. */
export const NO_FILLER = String.raw`(?!${COMMENT_LINE.source})(?=[^\w\n]*\w)`;
const RULE = /^[-=+:|─━═┼│┌┐└┘├┤┬┴╞╡╪╌┆ \t]*(?:---|===|───|═══|-\||-:|:-)[-=+:|─━═┼│┌┐└┘├┤┬┴╞╡╪╌┆ \t\r]*$/;
const QUOTED_WORD = /"([^"]{0,200})"(?!\S)/y;
const BAR = "[|│┆]";
const BARS = new RegExp(String.raw`(?<!\\)${BAR}`);
const LINE_WITHOUT_BAR = /^[^|│┆┼╞+\n]*$/gm;

/** Rows with a delimiter between the fields, which may be quoted as in RFC 4180. */
export function delimitedRows(delimiter: string): RowFormat {
  const padding = delimiter === "\t" ? " *" : "[ \\t]*";
  const openingQuote = new RegExp(`${padding}=?"`, "y");
  const plain = new RegExp(`[^\\n${delimiter}]*`, "y");
  const rowAt: RowAt = (text, start) => {
    const fields: Field[] = [];
    if (matchAt(COMMENT_LINE, text, start)) return { start, end: lineEnd(text, start) + 1, fields, skip: COMMENT };
    let at = start;
    do {
      const opening = matchAt(openingQuote, text, at)?.[0];
      const closing = opening ? closingQuote(text, at + opening.length) : at - 1;
      if (opening && closing < 0) return undefined;
      const rest = matchAt(plain, text, closing + 1)![0];
      const quoted = opening ? text.slice(at + opening.length, closing).replaceAll('""', '"') : "";
      // The quote that seemed to close it opens a cell of a later row.
      if (rest.trim() && quoted.includes("\n")) return undefined;
      fields.push(field(quoted + rest, at + (opening?.length ?? 0)));
      at = closing + rest.length + 2;
    } while (at <= text.length && text[at - 1] !== "\n");
    return { start, end: at, fields, skip: fields.some((cell) => cell.text) ? undefined : EMPTY };
  };
  const [bare, inQuotes] = [`[^${delimiter}"\\r\\n]*`, '[^"\\n]*'];
  const patternOf: RowFormat["patternOf"] = (text, row, columns) => {
    const around = (column: number): [string, string, string] => {
      const { at, text: cell } = row.fields[column]!;
      const pad = (offset: number): string => (text[offset] === " " ? " *" : "");
      return text[at - 1] === '"' ? ['"', inQuotes, '"'] : [pad(at - 1), bare, pad(at + cell.length)];
    };
    // A row that starts with a digit needs no look ahead.
    const start = columns[0] === 0 && /\d/.test(text[row.start]) ? "" : NO_FILLER;
    const end = text[row.end - 2] === "\r" ? "\r\n" : "\n";
    const other = `(?:${bare}| *(?:"${inQuotes}")+)`;
    return separatedPattern(row, columns, { start, separator: delimiter, end, other, around });
  };
  return { rowAt, patternOf };
}

function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

const barredRowAt: RowAt = (text, start) =>
  lineRow(text, start, (line) => {
    const cells = line.split(BARS);
    let at = start;
    const fields = cells.map((cell) => {
      const { text: content, at: first } = field(cell, at);
      at += cell.length + 1;
      return { text: content.replace(/^(\*\*|\*|`|__)(.+)\1$/, "$2"), at: first };
    });
    if (cells.length < 2) return { fields: [], skip: "", last: true, end: start };
    const framed = /^[|│]/.test(line) || (/^\s*[|│]/.test(line) && /[|│]\s*$/.test(line));
    return { fields: framed ? fields.slice(1, fields.at(-1)!.text ? undefined : -1) : fields };
  });

/** Rows of a Markdown table, or of one that a database prints. Any other line ends it. */
export const BARRED_ROWS: RowFormat = {
  rowAt: barredRowAt,
  patternOf(text, row, columns) {
    const other = String.raw`[^|│┆\\\n]*`;
    const isFramed = text.slice(row.start, row.end).split(BARS).length === row.fields.length + 2;
    return separatedPattern(row, columns, {
      start: NO_FILLER + (isFramed ? ` *${BAR}` : `(?!${BAR})`),
      separator: BAR,
      end: isFramed ? `${BAR} *\r?\n` : "\r?\n",
      other,
      around: () => [" *", `(?![*_\x60])${other}`, " *"],
    });
  },
  endOf: (text, start) => matchAt(LINE_WITHOUT_BAR, text, start)?.index ?? text.length,
};

/** Reads rows with blanks between the words. `fieldsOf` makes cells of those. */
export function rowsOfWords(fieldsOf: (words: Field[], lineStart: number) => Field[]): RowAt {
  return (text, start) =>
    lineRow(text, start, (line) => {
      if (matchAt(COMMENT_LINE, text, start)) return { fields: [], skip: COMMENT };
      const words = wordsOf(line, start);
      return { fields: fieldsOf(words, start), skip: words.length ? undefined : EMPTY };
    });
}

export const SPACED_ROWS: RowFormat = {
  rowAt: rowsOfWords((words) => words),
  patternOf: (_, row, columns) =>
    separatedPattern(row, columns, {
      start: `${NO_FILLER}[ \t]*`,
      separator: "[ \t]+",
      end: "[ \t\r]*\n",
      other: String.raw`(?:[^\s"]+|"[^"\n]{0,200}")`,
      around: () => ["", String.raw`[^\s"]+`, ""],
    }),
};

export function wordsOf(line: string, start: number): Field[] {
  const words: Field[] = [];
  for (let at = 0; at < line.length; at++) {
    if (isWhitespace(line.charCodeAt(at))) continue;
    const quoted = line[at] === '"' ? matchAt(QUOTED_WORD, line, at) : null;
    let end = at + (quoted?.[0].length ?? 1);
    while (!quoted && end < line.length && !isWhitespace(line.charCodeAt(end))) end++;
    words.push({ text: quoted ? quoted[1] : line.slice(at, end), at: start + at });
    at = end - 1;
  }
  return words;
}

function lineRow(text: string, start: number, split: (line: string) => Partial<Row> & Pick<Row, "fields">): Row {
  const end = lineEnd(text, start);
  const line = text.slice(start, end);
  const isRule = line.length < 2000 && !/[\w]/.test(line) && RULE.test(line);
  return { start, end: end + 1, ...(isRule ? { fields: [], skip: "" } : split(line)) };
}

function field(raw: string, at: number): Field {
  const text = raw.trimStart();
  return { text: text.trimEnd(), at: at + raw.length - text.length };
}
