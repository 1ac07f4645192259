import type { Syntax } from "../languages";
import { lineStart } from "../source";
import type { Span } from "../types";
import { isCalculated } from "./calculation";

/** How far before a bracket its context is read. */
const REACH = 200;

/** Functions whose arguments are the elements. */
const VARIADIC = /(?:\b(?:c|list|array|Array|List|Seq|Vector|asList|of|[a-z]\w*Of|(?:in|IN) ?)|@)$/;
/** Functions that make an array of a list and leave its values alone. */
const CONSTRUCTOR = /(?:array|series|tensor|vector|list|tuple|from|constant|numeric|sorted|vec|matrix)[\w<>]*\($/i;
/** What may touch a square bracket without making it an index. */
const BEFORE_SQUARE = /(?:\b(?:array|return|in|r_|(?:Float|U?Int)\d*|Real|Any|Bool)|\})$/i;

/** What a bracket opens, judging by what comes before it: nothing if it is an index or the arguments of a call. */
export function bracketKind(text: string, open: number, syntax: Syntax): "array" | "tuple" | undefined {
  const before = text.slice(Math.max(0, open - 24), open);
  const touches = /[\w)\]]$|\w["']$/.test(before);
  if (text[open] === "{") return /\\[a-z]+$/i.test(before) || /[_^]$/.test(before) ? undefined : "array";
  if (text[open] === "[")
    return !touches || BEFORE_SQUARE.test(before) || before.endsWith("\\left") ? "array" : undefined;
  const isShellArray = syntax.mixesSeparators && /\w=$/.test(before);
  if (text[open + 1] === "/" || isShellArray || VARIADIC.test(before)) return "array";
  const spacedCall = !syntax.prose && /\w $/.test(before) && !/\b(?:return|in|yield) $/.test(before);
  return (touches && !before.endsWith("\\left")) || spacedCall || /[!>]$/.test(before) ? undefined : "tuple";
}

export interface Context {
  /** The variable or key that the literal is assigned to. */
  name?: string;
  nameSpan?: Span;
  /** The text before the bracket, from the start of the statement's line. */
  lead: string;
  /** The statement's values differ from the literal's. */
  isInCalculation: boolean;
}

export function contextOf(text: string, span: Span, syntax: Syntax): Context {
  const open = span.start;
  let start = lineStart(text, open, REACH);
  if (start > 0 && !text.slice(start, open).trim()) start = lineStart(text, start - 1, REACH);
  const lead = text.slice(start, open);
  const isInCalculation = isCalculated(text, span, lead, syntax);
  const target = assignmentTarget(lead);
  const name = /([\p{L}_$][\p{L}\d_$.-]*)["']?\s*$/u.exec(target ?? "");
  if (!name) return { lead, isInCalculation };
  const nameStart = start + name.index;
  const nameSpan = { start: nameStart, end: nameStart + name[1].length };
  return { name: name[1].replace(/^\$/, ""), nameSpan, lead, isInCalculation };
}

/** The lead up to the end of the name that is assigned to. */
function assignmentTarget(lead: string): string | undefined {
  const withoutSize = (target: string): string => target.replace(/(?:\s*\[[^\]]*\]\w*|\([\w:*]*\))+\s*$/, "");
  const operator =
    [...lead.matchAll(/<-|:=|(?<![=!<>])=(?![=>])/g)].at(-1) ?? [...lead.matchAll(/(?<!:):(?!:)/g)].at(-1);
  // C++ initialises without an operator: `std::vector<long> cycles{`.
  if (!operator)
    return /[\w>] \w+(?:\[\w*\])?\s*$/.test(lead) && /[<>]|\]\s*$/.test(lead) ? withoutSize(lead) : undefined;
  const value = lead.slice(operator.index + operator[0].length);
  const calls = value.match(/[\w<>]*\(/g) ?? [];
  if (!calls.every((call) => CONSTRUCTOR.test(call)) || /[,;+*]/.test(value.replace(/<.*>|\{.*\}/, "")))
    return undefined;
  const target = lead.slice(0, operator.index);
  const annotated = operator[0] === "=" && /^(.*?\w)(?::(?!:)[^=]*|::\w+\{.*\}\s*)$/.exec(target);
  return annotated && !/[:,] \w+ *$/.test(target.replace(/: [A-Z]\w* *$|: (?:list|tuple) *$/, ""))
    ? annotated[1]
    : withoutSize(target);
}
