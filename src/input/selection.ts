import { Refusal } from "../refusal";
import { Ambiguity } from "./ambiguity";
import { isTabular, syntaxOf } from "./languages";
import { HEAD_CHARACTERS, MOST_CHARACTERS } from "./limits";
import { printedVector, withoutBanners, withoutPrompts, withoutRowLabels } from "./lists/console";
import { literalReader } from "./lists/literal";
import { isBulleted, readList, readProportion } from "./lists/pasted";
import type { Found } from "./source";
import { headOf, linesIn, namedColumns, recordsIn } from "./tables/detect";
import { isWordy, logTable } from "./tables/log";
import { readTable } from "./tables/reader";
import type { Table } from "./tables/table";
import type { ReadOptions } from "./types";
import { counted } from "./words";

/** Julia prints a small Float32 as `2.5f-5`. */
const PRINTED = { ...syntaxOf("plaintext"), exponents: "f" };

/** A text is a table, to be read row by row, or else `read` reads it whole. */
type Form = { table: Table; text: string } | { table?: undefined; read(): Found };

export function readText(text: string, language: string, options: ReadOptions): Found {
  const form = formOf(text, language, options);
  const found = form.table ? readTable(form.text, form.table, options) : form.read();
  return { ...found, span: found.span ?? { start: 0, end: text.length } };
}

/** Tells what kind of text this is, trying the kinds with the most telling marks first. */
export function formOf(source: string, language: string, options: ReadOptions): Form {
  const text = withoutPrompts(checked(source));
  const syntax = syntaxOf(language);
  const named = namedColumns(options).length > 0;
  const proportion = readProportion(text);
  if (proportion) return { read: () => proportion };
  const printed = named || isTabular(language) ? undefined : printedVector(text);
  if (printed) return { read: () => ({ ...readList(printed.text, PRINTED, options, true), name: printed.name }) };
  const inLines = (isTabular(language) || language === "log") && !/^\s*\[[\s\d.,+-]{3}[^:]*$/.test(text.slice(0, 30));
  const records = isTabular(language) ? undefined : recordsIn(text, options);
  if (records) return { table: records, text };
  const bare = withoutBanners(text);
  const literal = inLines ? undefined : literalReader(bare, syntax, options);
  if (literal) return { read: literal };
  if (options.all || options.row !== undefined)
    return { read: () => readListOrLog(withoutRowLabels(bare), language, options) };
  const table = isBulleted(bare, syntax) ? undefined : linesIn(bare, language, options);
  const isColumn = table && !table.header && table.delimiter === "\n";
  // A short column without a header is read as a list, which allows comments and several values on a line.
  const wanted = isColumn
    ? named || (text.length > HEAD_CHARACTERS && isPlain(table))
    : table?.header || syntax.prose || named;
  if (table && wanted) return { table, text: bare };
  return { read: () => readListOrLog(bare, language, options) };
}

function isPlain({ sample }: Table): boolean {
  return sample.every(({ fields }) => !/\d \d/.test(fields[0]!.text));
}

function readListOrLog(text: string, language: string, options: ReadOptions): Found {
  const syntax = syntaxOf(language);
  try {
    return readList(text, syntax, options);
  } catch (error) {
    const head = headOf(text);
    if (error instanceof Ambiguity || !(error instanceof Refusal) || !syntax.prose || !isWordy(head)) throw error;
    return readTable(text, logTable(head, namedColumns(options)), options);
  }
}

/** Refuses what is no text or too long, and makes the byte-order mark and old Mac line ends harmless. */
function checked(text: string): string {
  if (text.length > MOST_CHARACTERS) throw tooLong();
  const head = text.slice(0, HEAD_CHARACTERS);
  if (head.includes("\0"))
    throw new Refusal("This is not text, or it is UTF-16 without a byte-order mark.", { offset: head.indexOf("\0") });
  const unmarked = text.startsWith("\ufeff") ? ` ${text.slice(1)}` : text;
  return head.includes("\n") || !head.includes("\r") ? unmarked : unmarked.replaceAll("\r", "\n");
}

export function tooLong(): Refusal {
  return new Refusal(`Only tables and logs may be longer than ${counted(MOST_CHARACTERS, "characters")}.`);
}
