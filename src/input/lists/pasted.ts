import { Refusal } from "../../refusal";
import type { Syntax } from "../languages";
import { HEAD_CHARACTERS } from "../limits";
import { blank, type Found } from "../source";
import type { ReadOptions } from "../types";
import { parseCell } from "../values/cell";
import { Collector } from "../values/collector";
import { quote } from "../words";
import { Lexer } from "./lexer";
import { type Pick, valuesOf } from "./matrix";
import { commaInList, joinSpacedNumbers } from "./separators";

const BULLET = /^[ \t]*(?:[-*+•]|\d{1,7}[.)])[ \t]+(?=\S)/gm;
const LABEL = /^\s*(\p{L}[^\n:=,]{0,80}?) ?(?::(?=\s)|=|<-|(?=\r?\n))/u;
const HEADING = /^\s*#|:\s*$/;
/** numpy prints whole floats as "3. 12.", which is no numbered list. */
const WHOLE_FLOATS = /^\s*\d+\..*\.\s*$/;
const BETWEEN_ROWS = /[)\]}]\s*,?\s*[([{]/;
const PROPORTION = /^\s*(\d[\d,]*) ?(?:\/|(?:out )?of) ?(\d[\d,]*)\s*$/;

/** `3/200` or `3 of 200`: successes out of trials. */
export function readProportion(text: string): Found | undefined {
  const match = text.length < 200 ? PROPORTION.exec(text) : null;
  if (!match) return undefined;
  const [successes, trials] = [match[1], match[2]].map((count) => parseCell(count, "thousands")?.value ?? NaN);
  const offset = text.search(/\d/);
  if (!(successes <= trials && trials > 0))
    throw new Refusal(`${quote(text.trim())} is not a number of successes out of a number of trials.`, { offset });
  const collector = new Collector();
  collector.push(1, offset);
  collector.weighLast(successes);
  collector.push(0, offset);
  collector.weighLast(trials - successes);
  return { collector, name: text.trim() };
}

/** Reads values that no bracket encloses. With `flat`, the lines are known not to be the rows of a matrix. */
export function readList(source: string, syntax: Syntax, options: ReadOptions, flat = false): Found {
  const { name, rest } = splitLabel(source);
  const text = joinSpacedNumbers(isBulleted(rest, syntax) ? rest.replace(BULLET, blank) : rest);
  const comma = options.comma ?? (syntax.prose ? commaInList(text, 0) : "separator");
  const pick: Pick = (part) => new Lexer(text, 0, syntax, { bracketed: false, comma, ...part });
  const whole = pick({});
  return {
    collector: valuesOf(whole, !flat && isMatrix(whole.outline.widths, text), pick, options, text.search(/\S/)),
    name,
  };
}

/** The name in `times: 1 2 3`, and the text with blanks in its place. `NA` or `true` on a first line is a value. */
function splitLabel(text: string): { name?: string; rest: string } {
  const match = LABEL.exec(text.slice(0, 200));
  const isValue = (word: string): boolean => parseCell(word) !== undefined && !/^\d+$/.test(word);
  if (!match || match[1].split(/\s/).some(isValue)) return { rest: text };
  return { name: match[1], rest: blank(match[0]) + text.slice(match[0].length) };
}

/** Rows of one width, or rows in brackets of their own. Other lines are one list that is wrapped. */
function isMatrix(widths: number[], text: string): boolean {
  if (widths.length < 2 || widths.every((width) => width <= 1)) return false;
  return widths.every((width) => width === widths[0]) || BETWEEN_ROWS.test(text);
}

/** Whether every line is an item of a bulleted or numbered list. */
export function isBulleted(text: string, syntax: Syntax): boolean {
  const lines = text.slice(0, HEAD_CHARACTERS).split("\n", 200);
  const items = lines.filter((line) => /\d/.test(line) && !HEADING.test(line));
  if (items.every((line) => WHOLE_FLOATS.test(line)) || (items.length < 2 && syntax.prose)) return false;
  const lastIsCut = text.length > HEAD_CHARACTERS && /^\s*\d+$/.test(items.at(-1)!);
  return (lastIsCut ? items.slice(0, -1) : items).every((line) => line.search(BULLET) === 0);
}
