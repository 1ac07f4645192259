// The fast path through elements that are written like an earlier one: `2.5f`, `np.float64(2.5)`, `12 ms`, `True`.
import type { Cell } from "../values/cell";
import { scanDecimal, scanned } from "../values/decimal";

/** Enough for true, false, a missing value and a limit. */
const MOST_WORDS = 4;

/** By whether a minus and a fraction are allowed. */
const NUMBERS = ["", "-?"].map((sign) =>
  ["", String.raw`(?:\.\d+)?`].map((fraction) => new RegExp(String.raw`${sign}(?:0|[1-9]\d*)${fraction}`, "y")),
);

/** What follows the number must not be more of it, as `_000` is. */
const AROUND_NUMBER = /^(|[^-+]*?[^-+\w.])(-?\d+(?:\.\d+)?)(?![^a-z]?\d)(.*)$/i;

/** What is written around a number without changing its value. */
interface Dress {
  before: string;
  after: string;
  unit: string | undefined;
  number: RegExp;
}

const endsElement = (char: string): boolean => char === "," || char === "\n" || char === "\r";

export class Precedents {
  /** Where the element that `read` last gave ends. */
  end = 0;
  private dress?: Dress;
  private readonly words: [string, Cell][] = [];

  /** Notes how the full grammar read a word. */
  learn(word: string, cell: Cell): void {
    const [, before, digits, after] = (!cell.bound && AROUND_NUMBER.exec(word)) || [];
    if (digits && cell.value && Number(digits) === cell.value && (before || after)) {
      // A cast may cut a fraction off, and a minus after a space may be an operator.
      const number = NUMBERS[+!before.endsWith(" ")][+!Number.isInteger(cell.value)];
      this.dress = { before, after, unit: cell.unit, number };
    } else if (this.words.length < MOST_WORDS && !this.words.some(([known]) => known === word))
      this.words.push([word, cell]);
  }

  /** The element at `at`, if it follows a precedent and a comma or the end of a line follows it. */
  read(text: string, at: number): Cell | undefined {
    for (const [word, cell] of this.words) {
      this.end = at + word.length;
      if (text.startsWith(word, at) && endsElement(text[this.end])) return cell;
    }
    if (!this.dress || !text.startsWith(this.dress.before, at)) return undefined;
    const { before, after, unit, number } = this.dress;
    const start = at + before.length;
    const end = scanDecimal(text, start);
    this.end = end + after.length;
    number.lastIndex = start;
    const isAlike = number.test(text) && number.lastIndex === end && text.startsWith(after, end);
    return isAlike && endsElement(text[this.end]) ? { value: scanned[0], unit, bound: undefined } : undefined;
  }
}
