import { lineEnd } from "../source";
import { isMissing, looksNumeric, parseCell } from "../values/cell";
import { kindOf } from "../values/units";
import { LineShapes } from "./shapes";
import { type Field, firstRows, type RowAt, type Table } from "./table";

export interface LogField extends Field {
  name: string;
}

/** Prefix of the field that is a line's only duration or size, whatever its label. */
export const ANY = "any ";

const WORD =
  /(?:"?([\p{L}_][\p{L}\d_.-]{0,60})"?\u00a0{0,20}(?:=|:(?!\/\/) {0,20})\u00a0{0,20})?("[^"\n]{0,2000}"|(?:[^\s,;|&]|,(?=\d))+)/gu;
/** A terminal's colour code. It is replaced by no-break spaces, which may stand between a key and its value. */
const COLOUR = /\p{Cc}\[[\d;]*m/gu;
const LABEL = /^[A-Za-z][a-z][\w-]*$/;
const LEVEL = /^(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL|CRITICAL)$/;
const METHOD = /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/;
/** A key such as `p99`, as opposed to a position or a repeat. Lines of one shape may differ in it. */
const DIGIT_IN_KEY = /^\S*\d/;
const MOST_FIELDS = 200;

/**
 * The fields of a log line. A value is named by its key (`build=A`), by the word before it (`took 12ms`),
 * by its kind (`duration`), or else by its position (`field 6`).
 */
export function logFields(line: string, start: number): LogField[] {
  const plain = line.slice(0, 20_000).replace(COLOUR, (code) => "\u00a0".repeat(code.length));
  const words = Array.from(plain.matchAll(WORD), (match) => {
    const [, lead, text] = /^([("'[{]*)(.*?)[)"'\]}.:]{0,4}$/s.exec(match[2])!;
    return {
      key: match[1],
      text,
      aside: /[([]/.test(lead),
      at: start + match.index + match[0].length - match[2].length + lead.length,
    };
  });
  const fields: LogField[] = [];
  const kinds: LogField[] = [];
  const seen = new Map<string, number>();
  const add = (name: string, text: string, at: number): void => {
    const repeat = (seen.get(name) ?? 0) + 1;
    seen.set(name, repeat);
    fields.push({ name: repeat > 1 ? `${name} ${repeat}` : name, text, at });
  };
  words.forEach(({ key, text: word, aside, at }, i) => {
    if (!/\d/.test(word) || !looksNumeric(word)) {
      if (key) add(key, word, at);
      else if (LEVEL.test(word)) add("level", word, at);
      else if (METHOD.test(word)) add("method", METHOD.exec(word)![0], at);
      return;
    }
    const [before, after] = [words[i - 1], words[i + 1]];
    const text = after && !after.key && kindOf(after.text) && /\d$/.test(word) ? `${word} ${after.text}` : word;
    const kind = kindOf(parseCell(text, "thousands")?.unit ?? "");
    const label =
      before && !before.key && !aside && LABEL.test(before.text) && !kindOf(before.text) ? before.text : undefined;
    add(key ?? label ?? kind ?? `field ${i + 1}`, text, at);
    if (kind) kinds.push({ name: ANY + kind, text, at });
  });
  return [...fields, ...kinds.filter(({ name }) => kinds.filter((other) => other.name === name).length === 1)];
}

/** Treats lines as the rows of a table whose columns are the fields seen in `head`, and the `wanted` ones. */
export function logTable(head: string, wanted: string[]): Table {
  const columns = new Map<string, number>();
  const shapes = new LineShapes();
  const rowAt =
    (learn: boolean): RowAt =>
    (text, start) => {
      const end = lineEnd(text, start);
      const known = shapes.fieldsOf(text, start, end);
      if (known) return { start, end: end + 1, fields: known, skip: undefined };
      const line = text.slice(start, end);
      const found = logFields(line, start);
      const fields: Field[] = [];
      for (const field of found) {
        if (learn && !columns.has(field.name) && columns.size < MOST_FIELDS) columns.set(field.name, columns.size);
        const column = columns.get(field.name);
        if (column !== undefined) fields[column] = field;
      }
      if (!learn && found.length && !found.some(({ name }) => DIGIT_IN_KEY.test(name)))
        shapes.learn(text, start, end, fields);
      return { start, end: end + 1, fields, skip: /\S/.test(line) ? undefined : "" };
    };
  const sample = firstRows(head, 0, rowAt(true)).filter((row) => row.skip === undefined);
  const known = [...columns.keys()].map((name) => name.toLowerCase());
  for (const name of wanted) if (!known.includes(name.trim().toLowerCase())) columns.set(name, columns.size);
  return { kind: "log", names: [...columns.keys()], start: 0, linesAbove: 0, sample, rowAt: rowAt(false) };
}

/** Whether most lines have words besides their numbers. */
export function isWordy(head: string): boolean {
  const lines = head
    .replace(COLOUR, "")
    .split("\n", 200)
    .filter((line) => /\d/.test(line));
  const isWord = (word: string): boolean => !kindOf(word) && !isMissing(word) && !parseCell(word);
  const wordy = lines.filter((line) => (line.slice(0, 400).match(/\b[a-z]{2,}\b/gi) ?? []).some(isWord));
  return wordy.length > 1 && wordy.length * 3 >= lines.length * 2;
}
