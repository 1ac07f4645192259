import { Refusal } from "../../refusal";
import type { Syntax } from "../languages";
import { HEAD_CHARACTERS } from "../limits";
import { blank, type Found } from "../source";
import type { CommaMeaning, ReadOptions } from "../types";
import { isNumber, parseCell } from "../values/cell";
import { Collector } from "../values/collector";
import { commaAmbiguity, commaMeanings } from "../values/comma";
import { quote } from "../words";
import { Lexer } from "./lexer";
import { type Pick, valuesOf } from "./matrix";

const NO_BREAK = "\u00a0";
const BULLET = /^[ \t]*(?:[-*+•]|\d{1,7}[.)])[ \t]+(?=\S)/gm;
const LABEL = /^\s*(\p{L}[^\n:=,]{0,80}?) ?(?::(?=\s)|=|<-|(?=\r?\n))/u;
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
  const lead = LABEL.exec(source.slice(0, 200));
  const label = lead?.[1].split(/\s/).some((word) => parseCell(word) && !/^\d+$/.test(word)) ? null : lead;
  const text = joinSpacedNumbers(
    withoutBullets(label ? blank(label[0]) + source.slice(label[0].length) : source, syntax),
  );
  const comma = options.comma ?? (syntax.prose ? commaInList(text, 0) : "separator");
  const pick: Pick = (part) => new Lexer(text, 0, syntax, { bracketed: false, comma, ...part });
  const whole = pick({});
  const [width] = whole.widths;
  const rectangular = whole.widths.length > 1 && width > 1 && whole.widths.every((other) => other === width);
  const nested = whole.widths.length > 1 && whole.widths.some((other) => other > 1) && /[)\]}]\s*,?\s*[([{]/.test(text);
  const collector = valuesOf(whole, (rectangular || nested) && !flat, pick, options, text.search(/\S/));
  return { collector, name: label?.[1] };
}

/** Whether every line is an item of a bulleted or numbered list. */
export function isBulleted(text: string, syntax: Syntax): boolean {
  const lines = text.slice(0, HEAD_CHARACTERS).split("\n", 200);
  const items = lines.filter((line) => /\d/.test(line) && !/^\s*#|:\s*$/.test(line));
  // numpy prints whole floats as "3. 12.", which is no numbered list.
  const floats = items.every((line) => /^\s*\d+\..*\.\s*$/.test(line)) || (items.length < 2 && syntax.prose);
  return (
    !floats &&
    items.every(
      (line, i) =>
        line.search(BULLET) === 0 || (i === items.length - 1 && /^\s*\d+$/.test(line) && text.length > HEAD_CHARACTERS),
    )
  );
}

function withoutBullets(text: string, syntax: Syntax): string {
  return isBulleted(text, syntax) ? text.replace(BULLET, blank) : text;
}

/** Makes the spaces inside `1 234,5` and `1m 30s` no-break ones, and all other spaces plain. */
function joinSpacedNumbers(source: string): string {
  const text = source
    .replace(/(?<=\.\d{1,20})\.(?=\s{0,9}$)/, " ")
    .replace(/(?<!\d)[\u00a0\u2009\u202f]|[\u00a0\u2009\u202f](?!\d{3}(?!\d))/g, " ");
  const fields = text
    .slice(0, HEAD_CHARACTERS)
    .split(/[\n;\t]|, /, 1000)
    .map((field) => field.trim())
    .filter(Boolean);
  const spaced = fields.filter((field) => /\d[a-z]* \d/.test(field));
  if (!spaced.length || !spaced.every(isNumber)) return text;
  const several = fields.length > 1;
  if (several && spaced.every((field) => /[a-z] \d/.test(field)))
    return text.replace(/(?<=\d[a-z]{1,3}) (?=\d)/g, NO_BREAK);
  const uneven = spaced.length < fields.length;
  if (spaced.some((field) => / 0\d\d|\d [^\d]|[^\d .-]/.test(field) || (uneven && /^-?\d\d? .*\./.test(field))))
    return text.replace(/(?<=\d) (?=\d{3}(?!\d))/g, NO_BREAK);
  if (uneven && spaced.every((field) => /^-?\d\d? \d{3}$/.test(field)))
    throw new Refusal(`${quote(spaced[0])} may be one number or two. Remove the space, or put a semicolon there.`, {
      offset: text.indexOf(spaced[0]),
    });
  return text;
}

/** What the commas between digits mean in a list, which starts at `offset` of the whole text. */
export function commaInList(list: string, offset: number): CommaMeaning {
  const head = list.slice(0, HEAD_CHARACTERS);
  const words = head.split(/,?[ \t\r\n;()[\]]+|,$/, 2000).filter((word) => /\d/.test(word));
  const joined = words.filter((word) => /\d,\d/.test(word));
  if (!joined.length || !joined.every(isNumber)) return "separator";
  const meanings = commaMeanings(words);
  const [word] = joined;
  const splittable = !joined.some((other) => /,0\d|[^-\d.,]/.test(other));
  const ask = (): never => {
    const choices: CommaMeaning[] = meanings.length ? meanings : ["thousands", "decimal"];
    throw commaAmbiguity(word, offset + head.indexOf(word), splittable ? [...choices, "separator"] : choices);
  };
  if (!meanings.length) return /\d,\s/.test(head) && splittable ? "separator" : ask();
  if (meanings.length > 1) return ask();
  if (!splittable) return meanings[0];
  // 812,134,655 is three values before it is one, but 12,5 and 1,234,567 may be either.
  if (words.length === 1) return /^-?\d{3},\d+,|(?:,\d+){3}/.test(word) ? "separator" : ask();
  if (/^(?:-?\d{3}(?:,\d{3}){2,}\s*)+$/.test(head)) return ask();
  // A space left out of "1, 2,3, 4" must not make 2.3.
  const sloppy =
    /\d,\s/.test(head) &&
    (meanings[0] === "decimal" ? joined.length < Math.max(3, words.length - 1) : joined.length < 2);
  return sloppy ? ask() : meanings[0];
}
