import { orRefusal, Refusal } from "../refusal";
import { BEHIND, type Excerpt, type Reached, within } from "./excerpt";
import { isTabular, syntaxOf } from "./languages";
import { HEAD_CHARACTERS } from "./limits";
import { listAround } from "./lists/hover";
import { isDataFile } from "./tables/cursor";

/** How many characters on each side of the cursor `mightBeData` wants to see. */
export const PRECHECK_REACH = 400;

/** The editor waits for `surelyNoData`, which then gives up. */
const LONGEST_LOOK_MS = 15;

const VALUE = /(?<![\w.])\.?(?:\d|true|false)/gi;

/** False when a hover at `offset` in `window`, a slice of the document around the cursor, cannot find data. */
export function mightBeData(window: string, offset: number, language: string): boolean {
  if (mightBeHeader(window, offset, language)) return true;
  if (isTabular(language) || (window.match(VALUE)?.length ?? 0) < 3) return false;
  const { line, below } = linesAt(window, offset);
  const opensList = /[([{:=]\s*(?:(?:#|\/\/).*)?$/.test(line) && /^\s*(?:[-+.\d[{(#/]|true|false)/i.test(below);
  const hasList = /(?:[([{,;&]|^\s*-?) *(?:[\w.]+ ?[=:(] ?|"\w+": ?)?[-+−$]?\.?(?:\d|true|false)/i.test(line);
  const inList = /^\s*[-+.\d]|^\s*[\])}]/.test(below) || /^\s*[\])}]/.test(line);
  return (opensList || hasList || inList) && !/^\s*\[?\d{4}-\d\d-\d\d[T ][^[]*$/.test(line);
}

/** A second and closer look: true only if `readAt` would find nothing in the document that this text is from. */
export function surelyNoData(text: string, offset: number, language: string, excerpt: Excerpt): boolean {
  if (mightBeHeader(text, offset, language) && !isPastHeader(text, offset, language, excerpt)) return false;
  const deadline = Date.now() + LONGEST_LOOK_MS;
  const inExcerpt = within(excerpt, text.length);
  const reached: Reached = (from, to) => {
    if (Date.now() > deadline) throw new Refusal("This takes a longer look.");
    inExcerpt(from, to);
  };
  return orRefusal(() => listAround(text, offset, language, {}, reached)) === undefined;
}

/** Whether the cursor may be on the name of a column: a word above numbers, or the key of a number in a record. */
export function mightBeHeader(text: string, offset: number, language: string): boolean {
  const from = Math.max(0, offset - PRECHECK_REACH);
  const { line, column, below } = linesAt(text.slice(from, offset + PRECHECK_REACH), offset - from);
  if (language.startsWith("json")) return /^[^"]*"\s*:\s*(?:-?\d|null|true|false)/.test(line.slice(column));
  if (!syntaxOf(language).prose || !/\p{L}/u.test(line)) return false;
  const isRow = /(?:^|[,;\t|]| {2})\s*"?-?[\d.]+"?\s*(?:[,;\t|]| {2}|$)/.test(line) || /\d:\d\d/.test(line);
  return !isRow && (isTabular(language) || /^[\s|:+=-]*$|\d/.test(below));
}

/** Whether a position is too far into a data file to be on a column's name. Records, in braces, have names throughout. */
export function isPastHeader(text: string, offset: number, language: string, { start }: Excerpt): boolean {
  const before = text.slice(Math.max(0, offset - BEHIND), offset);
  const isInRecord = /[{}]/.test(before + text.slice(offset, offset + BEHIND));
  return (
    isDataFile(start.offset + offset, language) &&
    start.offset + offset > HEAD_CHARACTERS &&
    before.includes("\n") &&
    !isInRecord
  );
}

function linesAt(window: string, offset: number): { line: string; column: number; below: string } {
  const start = window.slice(0, offset).lastIndexOf("\n") + 1;
  const [line, below = ""] = window.slice(start).split(/\r?\n/, 2);
  return { line, column: offset - start, below };
}
