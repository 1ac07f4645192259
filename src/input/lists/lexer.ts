import type { Syntax } from "../languages";
import { DEEPEST_NESTING } from "../limits";
import { matchAt } from "../source";
import type { CommaMeaning } from "../types";
import { Collector } from "../values/collector";
import { scanDecimal, scanned } from "../values/decimal";
import { quote, truncated } from "../words";
import { type Grammar, grammarOf, parseElement } from "./element";

export interface LexOptions {
  /** The list starts with a bracket and ends with its partner. Otherwise it runs to the end of the text. */
  bracketed: boolean;
  comma: CommaMeaning;
  /** Keeps one row or one column of a matrix, counted from 1. */
  row?: number;
  column?: number;
}

const NEWLINE = 10;
const SPACE = 32;
const COMMA = 44;
const ZERO = 48;

const OPENER = /\(\/|(?:c|vec!|(?:np\.)?array|new \w+ ?\[\] ?|\[\]\w+)?[([{]/y;
const CLOSER = /\/\)|[)\]}]/y;
const NAME = /(?:(?:\.?\p{L}[\p{L}\d_.]{0,80}|(["'`])[^"'`\n]{0,80}\1|\[\d+\]) {0,20}(?:=>?(?!=)|(:)(?!:)))/uy;
/** Arguments that describe an array, as numpy and torch print them. */
const METADATA = /(?:dtype|device|requires_grad|shape)=(?:\([\d, ]*\)|[^\s,)]+)/y;
const ELLIPSIS = /\.\.\.(?: \d+ more items?)?|…|⋮|\\[lc]?dots/y;
/** What may follow a plain number without changing its meaning. */
const AFTER_NUMBER = /[\t\r\n;)\]}]| [-+\d. \r\n]|$/y;
const END_OF_FIELD = / *(?:[\t\r\n,;)\]}]|$)/y;

/** Reads the elements of a list in any language. It notes faults and goes on, so that callers can judge the whole. */
export class Lexer {
  readonly collector = new Collector();
  at: number;
  depth = 0;
  closed = false;
  /** How many elements each row has. */
  readonly widths: number[] = [];
  faults = 0;
  fault?: { message: string; offset: number };
  /** Elements have keys, as in a dictionary, or are strings. */
  keyed = false;
  quoted = false;
  truncated = false;
  private readonly grammar: Grammar;

  private width = 0;
  private elements = 0;
  /** The strongest thing seen since the last element. */
  private gap: "none" | "space" | "comma" | "start" = "start";
  private commas = false;
  private spaceOnlyAt?: number;
  /** Whether there are elements outside all brackets, and where a pair of brackets first closes. */
  private outside = false;
  private innerEnd?: number;

  constructor(
    private readonly text: string,
    start: number,
    syntax: Syntax,
    private readonly options: LexOptions,
  ) {
    this.grammar = grammarOf(syntax);
    this.at = start;
    while (this.at < text.length && !this.closed && !this.hopeless()) this.step();
    this.endRow();
    if (options.bracketed && this.commas && this.spaceOnlyAt !== undefined && !syntax.mixesSeparators)
      this.note("A comma is missing before this value.", this.spaceOnlyAt);
    if (this.outside && this.innerEnd !== undefined)
      this.note("Some values are in brackets and some are not.", this.innerEnd);
  }

  private hopeless(): boolean {
    return this.faults > 3 + 3 * (this.elements - this.faults) || this.depth > DEEPEST_NESTING;
  }

  private step(): void {
    const char = this.text[this.at];
    if (char === " " || char === "\r" || char === "\t" || char === "\n" || char === "\ufeff") this.whitespace(char);
    else if (char === "," || char === ";" || (char === "|" && this.grammar.prose)) this.separator(char);
    else if (!this.plainNumbers() && !this.ignored() && !this.name() && !this.bracket()) this.element();
  }

  private whitespace(char: string): void {
    const { bracketed } = this.options;
    if (char === "\n" && this.gap !== "comma" && (bracketed ? this.grammar.rows : !this.depth)) this.endRow();
    else if (char === "\t" && !bracketed && this.width && this.text[this.at - 1] === "\t") this.hole();
    else if (this.gap === "none") this.gap = "space";
    this.at++;
  }

  private separator(char: string): void {
    if (char === ";" && this.depth && !this.grammar.prose) {
      if (!this.grammar.rows) this.note("A semicolon does not separate values in this language.", this.at);
      this.endRow();
    } else {
      if (this.gap === "comma" && this.width) this.hole();
      else if (this.gap === "start" && /\d/.test(this.text[this.at + 1] ?? "") && this.options.comma === "decimal")
        return this.element();
      this.gap = "comma";
      this.commas = true;
    }
    this.at++;
  }

  /** The fast path: a run of plain decimals. */
  private plainNumbers(): boolean {
    const { text, collector, options } = this;
    if (options.comma === "decimal" || collector.unit) return false;
    const separates = options.comma === "separator";
    const octal = this.grammar.octal === true;
    const picking = options.row !== undefined || options.column !== undefined;
    const start = this.at;
    let at = start;
    let count = 0;
    let comma = true;
    while (comma && at < text.length && !(picking && count)) {
      const end = scanDecimal(text, at);
      if (end === at || (octal && hasLeadingZero(text, at))) break;
      const next = separates && text.charCodeAt(end) === COMMA;
      if (!next && !matchAt(AFTER_NUMBER, text, end)) break;
      if (!picking || this.wanted()) collector.push(scanned[0], at);
      count++;
      comma = next;
      at = end;
      if (comma)
        for (let code = text.charCodeAt(++at); code === SPACE || code === NEWLINE;) code = text.charCodeAt(++at);
    }
    if (!count) return false;
    this.advance(count, at);
    this.commas ||= comma || count > 1;
    if (comma) this.gap = "comma";
    return true;
  }

  private ignored(): boolean {
    const match = matchAt(this.grammar.skip, this.text, this.at) ?? matchAt(METADATA, this.text, this.at);
    if (!match) return false;
    this.at += match[0].length;
    if (this.gap === "none") this.gap = "space";
    return true;
  }

  private name(): boolean {
    const match = this.depth || !this.options.bracketed ? matchAt(NAME, this.text, this.at) : null;
    if (!match) return false;
    this.keyed ||= match[2] !== undefined || match[0].startsWith(".");
    this.at += match[0].length;
    return true;
  }

  private bracket(): boolean {
    const { text, at, options } = this;
    const closer = matchAt(CLOSER, text, at);
    // In pasted text, (40.25) may be a loss or a note.
    const aside = !options.bracketed && !this.depth && this.grammar.prose && text[at] === "(";
    const opener =
      closer || aside || matchAt(/\((?:float|double|int|long)\)/y, text, at) ? null : matchAt(OPENER, text, at);
    if (!closer && !opener) return false;
    if (opener && this.gap === "none") this.note("A bracket follows a value directly.", at);
    if (closer && this.depth) this.innerEnd ??= at;
    this.depth = opener ? this.depth + 1 : Math.max(0, this.depth - 1);
    if (this.depth > DEEPEST_NESTING) this.note(`Brackets are nested more than ${DEEPEST_NESTING} deep.`, at);
    this.at += (closer ?? opener)![0].length;
    this.closed = options.bracketed && !this.depth;
    this.endRow();
    return true;
  }

  private element(): void {
    const { text, at, grammar, collector } = this;
    const { comma, bracketed } = this.options;
    const ellipsis = matchAt(ELLIPSIS, text, at)?.[0];
    const pattern = comma === "separator" ? grammar.element : grammar.elementWithCommas;
    const word = ellipsis ?? matchAt(pattern, text, at)?.[0] ?? matchAt(/[^\s]{1,40}|[^]/y, text, at)![0];
    const end = at + word.length;
    if (word === "and" && grammar.prose && !bracketed) {
      this.at = end;
      return;
    }
    if (ellipsis) {
      this.truncated = true;
      this.note(truncated(word), at);
    } else if (this.wanted()) {
      // A dash or a dot is a missing value only as a field of its own: 10 - 20 is not a list.
      const operator = /^[-–—.?~]$/.test(word) && (this.gap === "space" || !matchAt(END_OF_FIELD, text, end));
      const cell = operator ? undefined : parseElement(word, grammar, comma);
      const value = cell ? collector.inUnit(cell) : whyNoNumber(word, bracketed);
      this.quoted ||= /^["']/.test(word);
      if (typeof value === "string") this.note(`${quote(word)} ${value}.`, at);
      else if (Number.isNaN(value)) collector.missing++;
      else if (Number.isFinite(value)) collector.pushCell(value, cell!.bound, at);
      else this.note(`${quote(word)} is infinite. Remove it, or write a bound such as >100.`, at);
    }
    this.advance(1, end);
  }

  /** Nothing between two separators. */
  private hole(): void {
    if (this.wanted()) this.collector.missing++;
    this.width++;
  }

  private wanted(): boolean {
    const { row, column } = this.options;
    return (row === undefined || row === this.widths.length + 1) && (column === undefined || column === this.width + 1);
  }

  private advance(count: number, end: number): void {
    if (this.gap === "none") this.note("This value is not separated from the one before it.", this.at);
    if (this.gap === "space") this.spaceOnlyAt ??= this.at;
    this.width += count;
    this.elements += count;
    this.outside ||= !this.depth;
    this.gap = "none";
    this.at = end;
  }

  private endRow(): void {
    if (this.width) this.widths.push(this.width);
    this.width = 0;
    this.gap = "start";
  }

  private note(message: string, offset: number): void {
    this.faults++;
    this.fault ??= { message, offset };
  }
}

function hasLeadingZero(text: string, start: number): boolean {
  const at = text.charCodeAt(start) < ZERO - 2 ? start + 1 : start;
  return text.charCodeAt(at) === ZERO && (text.charCodeAt(at + 1) - ZERO) >>> 0 < 10;
}

function whyNoNumber(word: string, inCode: boolean): string {
  if (/^[\w.:]+\(/.test(word)) return "is a call, and no code is run. Print the values and read those";
  if (inCode && /^[a-z_][\w.]*$/i.test(word)) return "is a variable, and its value is not known here";
  return "is not a number";
}
