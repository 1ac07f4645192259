import { Refusal } from "../../refusal";
import { HEAD_CHARACTERS } from "../limits";
import type { CommaMeaning } from "../types";
import { isNumber } from "../values/cell";
import { commaAmbiguity, commaMeanings, refuseDoubtfulPoint } from "../values/comma";
import { quote } from "../words";

const NO_BREAK = "\u00a0";
/** The point that ends a sentence, after a decimal. */
const FULL_STOP = /(?<=\.\d{1,20})\.(?=\s{0,9}$)/;
/** A thin or no-break space that marks no thousands. */
const STRAY_SPACE = /(?<!\d)[\u00a0\u2009\u202f]|[\u00a0\u2009\u202f](?!\d{3}(?!\d))/g;
const SPACE_IN_DURATION = /(?<=\d[a-z]{1,3}) (?=\d)/g;
const SPACE_AT_THOUSANDS = /(?<=\d) (?=\d{3}(?!\d))/g;
/** A group with a leading zero, a unit or a comma: two plain values have none of these. */
const SURELY_ONE_NUMBER = / 0\d\d|\d [^\d]|[^\d .-]/;

/** Makes the spaces inside `1 234,5` and `1m 30s` no-break ones, and all other spaces plain. */
export function joinSpacedNumbers(source: string): string {
  const unstopped = FULL_STOP.test(source.slice(-40)) ? source.replace(FULL_STOP, " ") : source;
  const text = unstopped.replace(STRAY_SPACE, " ");
  const fields = text
    .slice(0, HEAD_CHARACTERS)
    .split(/[\n;\t]|, /, 1000)
    .map((field) => field.trim())
    .filter(Boolean);
  const spaced = fields.filter((field) => /\d[a-z]* \d/.test(field));
  if (!spaced.length || !spaced.every(isNumber)) return text;

  const areDurations = fields.length > 1 && spaced.every((field) => /[a-z] \d/.test(field));
  if (areDurations) return text.replace(SPACE_IN_DURATION, NO_BREAK);
  // If every line has a space, the lines may be rows. Among single values, `1 234.5` is one too.
  const amongSingles = spaced.length < fields.length;
  if (spaced.some((field) => SURELY_ONE_NUMBER.test(field) || (amongSingles && /^-?\d\d? .*\./.test(field))))
    return text.replace(SPACE_AT_THOUSANDS, NO_BREAK);
  if (amongSingles && spaced.every((field) => /^-?\d\d? \d{3}$/.test(field)))
    throw new Refusal(`${quote(spaced[0])} may be one number or two. Remove the space, or put a semicolon there.`, {
      offset: text.indexOf(spaced[0]),
    });
  return text;
}

/** `1,05` or `$1,200`: a part of it would be no value of its own. */
const INDIVISIBLE = /,0\d|[^-\d.,]/;
/** `812,134,655` is three values before it is one, but `12,5` and `1,234,567` may be either. */
const LIST_WITHOUT_SPACES = /^-?\d{3},\d+,|(?:,\d+){3}/;
/** Lines such as `812,134,655`, which may be rows or large numbers. */
const ROWS_OF_HUNDREDS = /^(?:-?\d{3}(?:,\d{3}){2,}\s*)+$/;

/** What the commas between digits mean in a list, which starts at `offset` of the whole text. */
export function commaInList(list: string, offset: number): CommaMeaning {
  const head = list.slice(0, HEAD_CHARACTERS);
  const words = head.split(/,?[ \t\r\n;()[\]]+|,$/, 2000).filter((word) => /\d/.test(word));
  const withComma = words.filter((word) => /\d,\d/.test(word));
  if (!head.includes(",")) refuseDoubtfulPoint(words);
  if (!withComma.length || !withComma.every(isNumber)) return "separator";

  const meanings = commaMeanings(words);
  const [first] = withComma;
  const maySeparate = !withComma.some((word) => INDIVISIBLE.test(word));
  const separatesElsewhere = /\d,\s/.test(head);
  const ask = (): never => {
    const choices: CommaMeaning[] = meanings.length ? meanings : ["thousands", "decimal"];
    throw commaAmbiguity(first, offset + head.indexOf(first), maySeparate ? [...choices, "separator"] : choices);
  };
  if (!meanings.length && maySeparate && separatesElsewhere) return "separator";
  if (meanings.length !== 1) return ask();

  const [meaning] = meanings;
  if (!maySeparate) return meaning;
  if (words.length === 1) return LIST_WITHOUT_SPACES.test(first) ? "separator" : ask();
  // A space left out of "1, 2,3, 4" must not make 2.3.
  const enough = meaning === "decimal" ? Math.max(3, words.length - 1) : 2;
  const mayBeTypo = separatesElsewhere && withComma.length < enough;
  return mayBeTypo || ROWS_OF_HUNDREDS.test(head) ? ask() : meaning;
}
