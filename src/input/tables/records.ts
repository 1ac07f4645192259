import { Refusal } from "../../refusal";
import { DEEPEST_NESTING } from "../limits";
import { matchAt } from "../source";
import { quote } from "../words";
import { slottedPattern } from "./pattern";
import { type Field, firstRows, type Row, type RowPattern, type Table } from "./table";

/** JSON Lines, or an array of objects, perhaps under a key or assigned to a variable. */
const START = /^\s*(?=\{.*\},?[ \t\r]*\n\s*\{)|\[\s*(?=\{\s*["'\w])/;
const TOKEN =
  /[\s,]*(?:(?:\/\/|#).*\s*)*(?:([{}[\]])|(?:"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|([^\s,:{}[\]"']+))(\s*:)?)/y;
const REST_OF_VALUE = /[ \t]+[^\s,}\]#/][^,}\n]*|/y;
const BETWEEN = /[\s,]*/y;

/** Reads records in JSON, or as Python and JavaScript write them. Nested keys are joined with dots. */
export function findRecords(head: string, wanted: string[]): Table | undefined {
  const opening = START.exec(head);
  if (
    !opening ||
    head
      .slice(0, opening.index)
      .split("\n")
      .some((line) => /^\s*\d/.test(line))
  )
    return undefined;
  const start = opening.index + opening[0].length;
  if (!/^\{\s*(?:"[^"\n]*"|'[^'\n]*'|\w+)\s*:/.test(head.slice(start, start + 300))) return undefined;
  const columns = new Map<string, number>();
  const learn = (key: string): number => columns.get(key) ?? columns.set(key, columns.size).size - 1;
  const sample = firstRows(head, start, (text, at) => recordAt(text, at, learn)).filter(
    (row) => row.skip === undefined,
  );
  // A key that is asked for may first appear further down.
  const known = [...columns.keys()].map((key) => key.toLowerCase());
  for (const key of wanted)
    if (!known.some((name) => name.includes(key.trim().toLowerCase())) && !/^\d+$/.test(key)) learn(key);
  const rowAt: Table["rowAt"] = (text, at) => recordAt(text, at, (key) => columns.get(key));
  return sample.length
    ? { kind: "records", names: [...columns.keys()], start, linesAbove: 0, sample, rowAt, patternOf }
    : undefined;
}

function recordAt(text: string, from: number, columnOf: (key: string) => number | undefined): Row | undefined {
  const start = from + matchAt(BETWEEN, text, from)![0].length;
  const fields: (Field | undefined)[] = [];
  if (start >= text.length) return { start: from, end: start, fields, skip: "" };
  /** The keys that lead to the open objects; undefined inside an array, whose elements are no cells. */
  const prefixes: (string | undefined)[] = [];
  let key: string | undefined;
  for (let at = start, token; (token = matchAt(TOKEN, text, at));) {
    // By index, since an array pattern would run an iterator for every token.
    const { 0: all, 1: bracket, 2: double, 3: single, 4: bare, 5: colon } = token;
    const word = double ?? single ?? bare;
    at += all.length;
    if (!prefixes.length && bracket === "]") return { start: from, end: at, fields, skip: "", last: true };
    if (!prefixes.length && bracket !== "{") {
      if (at === text.length) return undefined;
      throw new Refusal(`${quote(word ?? bracket)} is not a record.`, { offset: start });
    }
    if (bracket === "{" || bracket === "[") {
      const nested = bracket === "{" && key !== undefined ? `${key}.` : undefined;
      if (prefixes.push(prefixes.length ? nested : "") > DEEPEST_NESTING * 4)
        throw new Refusal("This record is nested too deeply.", { offset: start });
    } else if (bracket) {
      prefixes.pop();
      if (!prefixes.length) return { start: from, end: at, fields };
    } else if (!colon && key !== undefined) {
      const column = columnOf(key);
      // An expression such as `2 * n` is kept whole, to be refused.
      const more =
        bare === undefined || text[at] === "," || text[at] === "}" ? "" : matchAt(REST_OF_VALUE, text, at)![0];
      if (column !== undefined) fields[column] = { text: (word + more).trim(), at: at - word.length - (bare ? 0 : 1) };
    }
    const prefix = prefixes.at(-1);
    key = colon && prefix !== undefined ? prefix + (word.includes("\\u") ? unescaped(word) : word) : undefined;
  }
  return undefined;
}

/** What varies between records of one layout: the values in each kind of quotes, and the bare ones. */
const VALUES: Record<string, string> = {
  '"': String.raw`[^"\\\n]*`,
  "'": String.raw`[^'\\\n]*`,
  "": String.raw`[\w.+-]+`,
};

function patternOf(text: string, row: Row, columns: number[]): RowPattern | undefined {
  const slots = [];
  for (let at = row.start, token; at < row.end && (token = matchAt(TOKEN, text, at));) {
    const [all, bracket, double, single, bare, colon] = token;
    at += all.length;
    if (bracket || colon) continue;
    const mark = bare === undefined ? all.at(-1)! : "";
    const end = at - mark.length;
    slots.push({ start: end - (double ?? single ?? bare).length, end, pattern: VALUES[mark] });
  }
  return slottedPattern(text, row, columns, slots);
}

function unescaped(key: string): string {
  return key.replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
