import { Refusal } from "../../refusal";
import { Ambiguity } from "../ambiguity";
import type { Syntax } from "../languages";
import { HEAD_CHARACTERS } from "../limits";
import { blank, type Found } from "../source";
import type { CommaMeaning, ReadOptions, Span } from "../types";
import { counted } from "../words";
import { bracketKind, type Context, contextOf } from "./context";
import { grammarOf } from "./element";
import { Lexer } from "./lexer";
import { type Pick, valuesOf } from "./matrix";
import { readList } from "./pasted";
import { commaInList } from "./separators";

export interface Literal {
  kind: "array" | "tuple";
  span: Span;
  lexer: Lexer;
  context: Context;
  read(options: ReadOptions): Found;
}

const MOST_OFFERED = 30;
/** A bracket that is never closed is lexed to the end of the text, so only a few such are tried. */
const MOST_UNCLOSED = 8;
/** A bracket that opens no literal, and is not called unclosed, was given up within this many characters. */
export const FAR = 10_000;

/** The literal that opens at this bracket, if it is closed and has more numbers than anything else. */
export function literalAt(text: string, open: number, syntax: Syntax): Literal | "unclosed" | undefined {
  const kind = bracketKind(text, open, syntax);
  if (!kind) return undefined;
  const picker =
    (comma: CommaMeaning): Pick =>
    (part) =>
      new Lexer(text, open, syntax, { bracketed: true, comma, ...part });
  const lexer = picker("separator")({});
  const { count, missing } = lexer.collector;
  if (!lexer.closed || !count || count + missing < lexer.outline.faults)
    return lexer.at - open > FAR || lexer.isTooDeep ? "unclosed" : undefined;
  const span = { start: open, end: lexer.at };
  const context = contextOf(text, span, syntax);
  const read = (options: ReadOptions): Found => {
    // In prose, [1,5; 2,5] and [1,200, 3,400] have two values.
    const inside = text.slice(open, Math.min(span.end, open + HEAD_CHARACTERS));
    const doubtful = syntax.prose && lexer.outline.widths.length === 1 && /\d(?:, |;| +\d)/.test(inside);
    const comma = doubtful ? (options.comma ?? commaInList(inside, open)) : "separator";
    const whole = comma === "separator" ? lexer : picker(comma)({});
    const isMatrix = whole.outline.widths.length > 1 && whole.outline.widths.some((width) => width > 1);
    const name = context.isInCalculation ? undefined : context.name;
    return { collector: valuesOf(whole, isMatrix, picker(comma), options, open), name, span };
  };
  return { kind, span, lexer, context, read };
}

/** A reader of the array in a selected statement or a file, or undefined if the numbers are not in one. */
export function literalReader(text: string, syntax: Syntax, options: ReadOptions): (() => Found) | undefined {
  const rows = syntax.prose ? null : /^[^]{0,400}?\bVALUES(?=\s*\()/i.exec(text.slice(0, 500));
  if (rows && !/\.values$/i.test(rows[0]))
    return () => readList(blank(rows[0]) + text.slice(rows[0].length), syntax, options);
  const literals = findLiterals(text, syntax);
  const lists = literals.filter(({ lexer }) => lexer.collector.count > 1);
  const candidates = lists.length ? lists : literals;
  if (!candidates.length || liesAmongValues(text, candidates, syntax)) return undefined;
  return () => readOneOf(candidates, text, options);
}

function readOneOf(candidates: Literal[], text: string, options: ReadOptions): Found {
  const chosen = candidates.length === 1 ? candidates[0] : candidates[(options.array ?? 0) - 1];
  if (!chosen) {
    const choices = candidates.map(({ context, lexer }, index) => ({
      label: context.name ?? `Array ${index + 1}`,
      detail: `${context.name ? `${context.name}: ` : ""}${counted(lexer.collector.count, "value(s)")}`,
      options: { array: index + 1 },
    }));
    throw new Ambiguity("There is more than one array here.", choices);
  }
  if (chosen.context.isInCalculation)
    throw new Refusal("The array is part of a calculation, and no code is run. Select the array alone.", {
      offset: chosen.span.end,
    });
  return chosen.read(options);
}

function findLiterals(text: string, syntax: Syntax): Literal[] {
  const literals: Literal[] = [];
  const { skip } = grammarOf(syntax);
  const next = new RegExp(String.raw`[([{]|${syntax.prose ? "$^" : skip.source}`, "g");
  if (syntax.prose && !/[([{]/.test(text.slice(0, HEAD_CHARACTERS))) return literals;
  for (
    let match, unclosed = 0;
    literals.length < MOST_OFFERED && unclosed < MOST_UNCLOSED && (match = next.exec(text));
  ) {
    if (!match[0]) break;
    const literal = "([{".includes(match[0]) ? literalAt(text, match.index, syntax) : undefined;
    if (literal === "unclosed") unclosed++;
    else if (literal && !isWrapper(literal, text) && !/\b(?:shape|size|dim)\s*=\s*c?$/.test(literal.context.lead)) {
      literals.push(literal);
      next.lastIndex = literal.span.end;
    }
  }
  return literals;
}

/** Parentheses or braces around an array and other things: `array([1, 2], float)`, `{"id": 7, "x": [1, 2]}`. */
function isWrapper({ span, lexer }: Literal, text: string): boolean {
  if (text[span.start] === "[") return false;
  const inside = text.slice(span.start + 1, Math.min(span.end, span.start + HEAD_CHARACTERS));
  return text[span.start] === "(" ? /^\s*\[|=\s*(?:\[|c\()/.test(inside) : lexer.keyed && /[[{]/.test(inside);
}

/** Whether the brackets are an aside in a list, a table or a log, or the rows of a selection from a matrix. */
function liesAmongValues(text: string, literals: Literal[], syntax: Syntax): boolean {
  const { start } = literals[0].span;
  const { end } = literals.at(-1)!.span;
  const before = text.slice(Math.max(0, start - HEAD_CHARACTERS), start);
  const after = text.slice(end, end + HEAD_CHARACTERS);
  if (/^[\s\d.,+-]*\d[\s,]*$/.test(before.slice(-200)) || /^[\s,]*[-+]?\.?\d[\d.]*\s*(?:,|$)/.test(after.slice(0, 200)))
    return true;
  const between = literals.slice(1).map(({ span }, i) => text.slice(literals[i].span.end, span.start));
  if (literals.length > 1 && !before.trim() && between.every((gap) => /^[\s,]*$/.test(gap))) return true;
  if (!syntax.prose) return false;
  const outside = [before, ...between, after].join("\n").split("\n");
  const inside = literals.reduce((sum, { lexer }) => sum + lexer.collector.count, 0);
  return (
    outside.filter((line) => /\d/.test(line)).length >= inside ||
    (literals.every(({ lexer }) => lexer.collector.count < 2) &&
      (literals.length > 1 || outside.some((line) => /\d/.test(line))))
  );
}
