// The fields of one line of a log.
import { looksNumeric, parseCell, parseLoosely } from "../values/cell";
import { isUnit, kindOf, KNOWN_UNIT } from "../values/units";
import type { Slot } from "./pattern";
import type { Field } from "./table";

interface LogField extends Field {
  name: string;
}

/** Prefix of the field that is a line's only duration or size, whatever its label. */
export const ANY = "any ";

/** A terminal's colour code. It is replaced by no-break spaces, which may stand between a key and its value. */
export const COLOUR = /\p{Cc}\[[\d;]*m/gu;

/** `key=`, `key: `, and before a number also `key = ` and the `key` of `key<1`. */
const KEY = String.raw`"?([\p{L}_][\p{L}\d_.-]{0,60})"?\u00a0{0,20}(?: ?= {1,20}(?=[-+]?\.?\d)| =|=|:(?!//) {0,20}|(?=[<>]\d))\u00a0{0,20}`;
const VALUE = String.raw`"[^"\n]{0,2000}"|(?:[^\s,;|&]|,(?=\d)|(?<=\d)[\u00a0\u202f](?=\d{3}))+`;
const WORD = new RegExp(`(?:${KEY})?(${VALUE})`, "gu");
const LABEL = /^[A-Za-z][a-z][\w-]*$/;
const LEVEL = /^(?:TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL|CRITICAL)$/;
const METHOD = /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/;
/** Its `time` is that of the whole run. */
const PING_TOTALS = /^\d+ packets transmitted/;
const LONGEST_LINE = 20_000;

/** A word without its key, brackets and quotes. */
interface Word extends Field {
  key?: string;
  isAside: boolean;
}

function wordsIn(line: string, start: number): Word[] {
  const plain = line.slice(0, LONGEST_LINE).replace(COLOUR, (code) => "\u00a0".repeat(code.length));
  return Array.from(plain.matchAll(WORD), ({ 0: all, 1: key, 2: value, index }) => {
    const { 1: lead, 2: text } = /^([("'[{]*)(.*?)[)"'\]}.:]{0,4}$/s.exec(value)!;
    return { key, text, isAside: /[([]/.test(lead), at: start + index + all.length - value.length + lead.length };
  });
}

/** The number at this index with its unit, and the index after them. */
function withUnit(words: Word[], index: number): [text: string, next: number] {
  const [{ text }, after] = [words[index], words[index + 1]];
  const hasUnit = after && !after.key && /\d$/.test(text) && isUnit(after.text);
  return hasUnit ? [`${text} ${after.text}`, index + 2] : [text, index + 1];
}

/** As `withUnit`, with the further parts of a duration such as `1 min 5 s`. */
function quantityAt(words: Word[], index: number): [text: string, next: number] {
  let [text, next] = withUnit(words, index);
  const follows = (word: Word, previous: Word): boolean => word.at === previous.at + previous.text.length + 1;
  while (/^\d+ ?[dhm](?!s)/.test(text) && next < words.length && follows(words[next], words[next - 1])) {
    const [part, end] = withUnit(words, next);
    if (!parseCell(`${text} ${part}`)) break;
    [text, next] = [`${text} ${part}`, end];
  }
  return [text, next];
}

/**
 * A value is named by its key (`build=A`), by the word before it (`took 12ms`), by its kind (`duration`), or else by
 * its position (`field 6`).
 */
export function logFields(line: string, start: number): LogField[] {
  const words = PING_TOTALS.test(line) ? [] : wordsIn(line, start);
  const fields: LogField[] = [];
  const kinds = new Map<string, LogField[]>();
  const seen = new Map<string, number>();
  const add = (name: string, text: string, { at }: Word): void => {
    const repeat = (seen.get(name) ?? 0) + 1;
    seen.set(name, repeat);
    fields.push({ name: repeat > 1 ? `${name} ${repeat}` : name, text, at });
  };
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    if (!/\d/.test(word.text) || !looksNumeric(word.text)) {
      if (word.key) add(word.key, word.text, word);
      else if (LEVEL.test(word.text)) add("level", word.text, word);
      else if (METHOD.test(word.text)) add("method", METHOD.exec(word.text)![0], word);
      continue;
    }
    const before = words[i - 1];
    const isLabelled = before && !before.key && !word.isAside && LABEL.test(before.text) && !kindOf(before.text);
    const [text, next] = quantityAt(words, i);
    const kind = kindOf(parseLoosely(text)?.unit ?? "");
    add(word.key ?? (isLabelled ? before.text : (kind ?? `field ${i + 1}`)), text, word);
    if (kind) kinds.set(kind, kinds.has(kind) ? [] : [{ name: ANY + kind, text, at: word.at }]);
    i = next - 1;
  }
  return [...fields, ...[...kinds.values()].flat()];
}

const NO_QUANTITY = String.raw`(?![-.\de]+(?:${KNOWN_UNIT})?(?![\w./-]))`;
/** Words that name no field and measure nothing, by whether they have a key: ids, paths and quoted messages. */
const OPAQUE = [
  { hasKey: true, pattern: String.raw`${NO_QUANTITY}[\w./-]*[\w/]` },
  { hasKey: false, pattern: String.raw`/[\w./-]*[\w/]` },
  { hasKey: false, pattern: String.raw`${NO_QUANTITY}(?![a-f]{2})[\da-f][\da-f-]{7,}` },
].map((opaque) => ({ ...opaque, whole: new RegExp(`^${opaque.pattern}$`) }));
const MESSAGE = String.raw`[A-Za-z][^"\n]{0,1990}`;

/** What may differ between lines that have the same fields: their opaque words, and the digits of the others. */
export function slotsIn(line: string, start: number): Slot[] {
  return wordsIn(line, start).flatMap(({ key, text, at }): Slot[] => {
    const isMessage =
      key && line[at - start - 1] === '"' && line[at - start + text.length] === '"' && /^[a-z].* /i.test(text);
    const pattern = isMessage
      ? MESSAGE
      : OPAQUE.find(({ hasKey, whole }) => hasKey === Boolean(key) && whole.test(text))?.pattern;
    if (pattern) return [{ start: at, end: at + text.length, pattern }];
    if (LABEL.test(text)) return [];
    const digits = text.matchAll(/\d+/g);
    return Array.from(digits, ({ 0: run, index }) => ({
      start: at + index,
      end: at + index + run.length,
      pattern: "\\d+",
    }));
  });
}
