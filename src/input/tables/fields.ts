import { Refusal } from "../../refusal";
import { lineEnd, matchAt } from "../source";
import type { Span } from "../types";
import type { Field, Row, RowAt } from "./table";

export const EMPTY = "empty row(s)";
export const COMMENT = "comment line(s)";

/** `#N/A`, `#12` and a column named `#` are cells. */
const COMMENT_LINE = /[ \t"]{0,200}(?:#(?![\d,;\t]|N\/A|[A-Z/0]+!)|\/\/|% |```)/y;
const RULE = /^[-=+:|─━═┼│┌┐└┘├┤┬┴╞╡╪╌┆ \t]*(?:---|===|───|═══|-\||-:|:-)[-=+:|─━═┼│┌┐└┘├┤┬┴╞╡╪╌┆ \t\r]*$/;
const QUOTED_WORD = /"([^"]{0,200})"(?!\S)/y;
const BARS = /(?<!\\)[|│┆]/;

/** Rows with a delimiter between the fields, which may be quoted as in RFC 4180. */
export function delimitedRows(delimiter: string): RowAt {
  const padding = delimiter === "\t" ? " *" : "[ \\t]*";
  const openingQuote = new RegExp(`${padding}=?"`, "y");
  const plain = new RegExp(`[^\\n${delimiter}]*`, "y");
  return (text, start) => {
    const fields: Field[] = [];
    if (matchAt(COMMENT_LINE, text, start)) return { start, end: lineEnd(text, start) + 1, fields, skip: COMMENT };
    let at = start;
    do {
      const opening = matchAt(openingQuote, text, at)?.[0];
      const closing = opening ? closingQuote(text, at + opening.length) : at - 1;
      if (opening && closing < 0) return undefined;
      const rest = matchAt(plain, text, closing + 1)![0];
      const quoted = opening ? text.slice(at + opening.length, closing).replaceAll('""', '"') : "";
      fields.push(field(quoted + rest, at + (opening?.length ?? 0)));
      at = closing + rest.length + 2;
    } while (at <= text.length && text[at - 1] !== "\n");
    return { start, end: at, fields, skip: fields.some((cell) => cell.text) ? undefined : EMPTY };
  };
}

function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Rows of a Markdown table, or of one that a database prints. Any other line ends it. */
export const barredRows: RowAt = (text, start) =>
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

/** Rows with blanks between the fields. Given the `columns` that they are aligned to, fields may be empty or have spaces. */
export function spacedRows(columns?: Span[]): RowAt {
  return (text, start) =>
    lineRow(text, start, (line) => {
      if (matchAt(COMMENT_LINE, text, start)) return { fields: [], skip: COMMENT };
      const words = wordsOf(line, start);
      return { fields: columns ? aligned(words, columns, start) : words, skip: words.length ? undefined : EMPTY };
    });
}

const isBlank = (code: number): boolean => code === 32 || code === 9 || code === 13;

export function wordsOf(line: string, start: number): Field[] {
  const words: Field[] = [];
  for (let at = 0; at < line.length; at++) {
    if (isBlank(line.charCodeAt(at))) continue;
    const quoted = line[at] === '"' ? matchAt(QUOTED_WORD, line, at) : null;
    let end = at + (quoted?.[0].length ?? 1);
    while (!quoted && end < line.length && !isBlank(line.charCodeAt(end))) end++;
    words.push({ text: quoted ? quoted[1] : line.slice(at, end), at: start + at });
    at = end - 1;
  }
  return words;
}

function aligned(words: Field[], columns: Span[], lineStart: number): Field[] {
  const fields = columns.map(({ start }) => ({ text: "", at: lineStart + start }));
  let index = 0;
  for (const { text, at } of words) {
    const start = at - lineStart;
    while (index < columns.length - 1 && columns[index].end <= start) index++;
    if (start + text.length > (columns[index + 1]?.start ?? Infinity))
      throw new Refusal("This row is not aligned with the columns above it.", { offset: at });
    fields[index] = fields[index].text ? { ...fields[index], text: `${fields[index].text} ${text}` } : { text, at };
  }
  return fields;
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
