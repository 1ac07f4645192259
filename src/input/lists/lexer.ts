import type { Syntax } from "../languages";
import { DEEPEST_NESTING } from "../limits";
import { matchAt } from "../source";
import type { CommaMeaning } from "../types";
import type { Cell } from "../values/cell";
import { Collector } from "../values/collector";
import { scanDecimal, scanned } from "../values/decimal";
import { quote, truncated } from "../words";
import { type Grammar, grammarOf, parseElement, whyNoElement } from "./element";
import { Outline } from "./outline";
import { Precedents } from "./precedents";
import { hasLeadingZero, readRun } from "./run";

export interface LexOptions {
  /** The list starts with a bracket and ends with its partner. Otherwise it runs to the end of the text. */
  bracketed: boolean;
  comma: CommaMeaning;
  /** Keeps one row or one column of a matrix, counted from 1. */
  row?: number;
  column?: number;
}

/** The bracket of a cast opens nothing. */
const OPENER = /\(\/|(?!\((?:float|double|int|long)\))(?:c|vec!|(?:np\.)?array|new \w+ ?\[\] ?|\[\]\w+)?[([{]/y;
const CLOSER = /\/\)|[)\]}]/y;
const NAME = /(?:(?:\.?\p{L}[\p{L}\d_.]{0,80}|(["'`])[^"'`\n]{0,80}\1|\[\d+\]) {0,20}(?:=>?(?!=)|(:)(?!:)))/uy;
/** Arguments that describe an array, as numpy and torch print them. */
const METADATA = /(?:dtype|device|requires_grad|shape)=(?:\([\d, ]*\)|[^\s,)]+)/y;
const ELLIPSIS = /\.\.\.(?: \d+ more items?)?|…|⋮|\\[lc]?dots/y;
/** What may follow a plain number without changing its meaning. */
const AFTER_NUMBER = /[\t\r\n;)\]}]| [-+\d. \r\n]|$/y;
const END_OF_FIELD = / *(?:[\t\r\n,;)\]}]|$)/y;

/** In a shorter list, noting precedents costs more than it saves. */
const LONG = 50;

/** Reads the elements of a list in any language. It notes faults and goes on, so that callers can judge the whole. */
export class Lexer {
  readonly collector = new Collector();
  readonly outline = new Outline();
  at: number;
  closed = false;
  /** Elements have keys, as in a dictionary, or are strings. */
  keyed = false;
  quoted = false;
  truncated = false;
  private readonly grammar: Grammar;
  private precedents?: Precedents;

  constructor(
    private readonly text: string,
    start: number,
    syntax: Syntax,
    private readonly options: LexOptions,
  ) {
    this.grammar = grammarOf(syntax);
    this.at = start;
    while (this.at < text.length && !this.closed && !this.outline.isHopeless && !this.isTooDeep) this.step();
    this.outline.finish(!options.bracketed || syntax.mixesSeparators === true);
  }

  get isTooDeep(): boolean {
    return this.outline.depth > DEEPEST_NESTING;
  }

  private step(): void {
    const char = this.text[this.at];
    if (char === " " || char === "\r" || char === "\t" || char === "\n" || char === "\ufeff") this.whitespace(char);
    else if (char === "," || char === ";" || (char === "|" && this.grammar.prose)) this.separator(char);
    else if (!this.plainNumbers() && !this.familiar() && !this.ignored() && !this.name() && !this.bracket())
      this.element();
  }

  private whitespace(char: string): void {
    const { outline } = this;
    const { bracketed } = this.options;
    if (char === "\n" && outline.gap !== "comma" && (bracketed ? this.grammar.rows : !outline.depth)) outline.endRow();
    else if (char === "\t" && !bracketed && outline.width && this.text[this.at - 1] === "\t") this.hole();
    else outline.addSpace();
    this.at++;
  }

  private separator(char: string): void {
    const { outline, grammar } = this;
    if (char === ";" && outline.depth && !grammar.prose) {
      if (!grammar.rows) outline.addFault("A semicolon does not separate values in this language.", this.at);
      outline.endRow();
    } else {
      if (outline.gap === "comma" && outline.width) this.hole();
      else if (outline.gap === "start" && this.options.comma === "decimal" && /\d/.test(this.text[this.at + 1] ?? ""))
        return this.element();
      outline.addComma();
    }
    this.at++;
  }

  /** A run of plain decimals, or a single one. Both are far quicker than `element`. */
  private plainNumbers(): boolean {
    const { text, at, collector, outline } = this;
    const { comma, row, column } = this.options;
    if (comma === "decimal" || collector.unit) return false;
    const end = scanDecimal(text, at);
    if (end === at || (this.grammar.octal && hasLeadingZero(text, at))) return false;
    const hasComma = comma === "separator" && text[end] === ",";
    if (!hasComma && !matchAt(AFTER_NUMBER, text, end)) return false;
    if (this.wanted()) collector.push(scanned[0], at);
    const startsRun = hasComma && row === undefined && column === undefined;
    const before = collector.count;
    this.at = startsRun ? readRun(text, end + 1, collector) : end;
    outline.addElements(1 + collector.count - before, at);
    if (startsRun) outline.addComma();
    return true;
  }

  private familiar(): boolean {
    const { at, precedents } = this;
    const cell = precedents?.read(this.text, at);
    if (!cell) return false;
    this.at = precedents!.end;
    if (this.wanted()) this.collect(cell, at);
    this.outline.addElements(1, at);
    return true;
  }

  private ignored(): boolean {
    const match = matchAt(this.grammar.skip, this.text, this.at) ?? matchAt(METADATA, this.text, this.at);
    if (!match) return false;
    this.at += match[0].length;
    this.outline.addSpace();
    return true;
  }

  private name(): boolean {
    const match = this.outline.depth || !this.options.bracketed ? matchAt(NAME, this.text, this.at) : null;
    if (!match) return false;
    this.keyed ||= match[2] !== undefined || match[0].startsWith(".");
    this.at += match[0].length;
    return true;
  }

  private bracket(): boolean {
    const { text, at, outline } = this;
    const { bracketed } = this.options;
    // In pasted text, (40.25) may be a loss or a note.
    const isAside = !bracketed && !outline.depth && this.grammar.prose && text[at] === "(";
    const closer = matchAt(CLOSER, text, at);
    const bracket = closer ?? (isAside ? null : matchAt(OPENER, text, at));
    if (!bracket) return false;
    if (closer) outline.close(at);
    else outline.open(at);
    if (this.isTooDeep) outline.addFault(`Brackets are nested more than ${DEEPEST_NESTING} deep.`, at);
    this.at += bracket[0].length;
    this.closed = bracketed && !outline.depth;
    return true;
  }

  private element(): void {
    const { text, at, grammar, outline } = this;
    const { comma, bracketed } = this.options;
    const ellipsis = matchAt(ELLIPSIS, text, at)?.[0];
    const pattern = comma === "separator" ? grammar.element : grammar.elementWithCommas;
    const word = ellipsis ?? matchAt(pattern, text, at)?.[0] ?? matchAt(/[^\s]{1,40}|[^]/y, text, at)![0];
    this.at += word.length;
    if (word === "and" && grammar.prose && !bracketed) return;
    this.truncated ||= ellipsis !== undefined;
    if (ellipsis) outline.addFault(truncated(word), at);
    else if (this.wanted()) this.collect(this.parsed(word), at);
    outline.addElements(1, at);
  }

  private parsed(word: string): Cell | undefined {
    const { comma } = this.options;
    // A dash or a dot is a missing value only as a field of its own: 10 - 20 is not a list.
    const isSign = /^[-–—.?~]$/.test(word);
    if (isSign && (this.outline.gap === "space" || !matchAt(END_OF_FIELD, this.text, this.at))) return undefined;
    const cell = parseElement(word, this.grammar, comma);
    this.quoted ||= /^["']/.test(word);
    if (cell && !isSign && comma === "separator" && this.collector.count >= LONG)
      (this.precedents ??= new Precedents()).learn(word, cell);
    return cell;
  }

  /** Takes the element from `at` to the present position. */
  private collect(cell: Cell | undefined, at: number): void {
    const { collector, outline, options } = this;
    const word = this.text.slice(at, this.at);
    const value = cell ? collector.inUnit(cell) : whyNoElement(word, options.bracketed);
    if (typeof value === "string") outline.addFault(`${quote(word)} ${value}.`, at);
    else if (Number.isNaN(value)) collector.missing++;
    else if (Number.isFinite(value)) collector.pushCell(value, cell!.bound, at);
    else outline.addFault(`${quote(word)} is infinite. Remove it, or write a bound such as >100.`, at);
  }

  /** Nothing between two separators. */
  private hole(): void {
    if (this.wanted()) this.collector.missing++;
    this.outline.width++;
  }

  private wanted(): boolean {
    const { row, column } = this.options;
    const { widths, width } = this.outline;
    return (row === undefined || row === widths.length + 1) && (column === undefined || column === width + 1);
  }
}
