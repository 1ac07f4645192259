// What kind of text lies at a place, judged without reading from the start of the document.
import type { Syntax } from "../languages";
import { lineStart } from "../source";
import { grammarOf } from "./element";
import { Lexer } from "./lexer";

/** Enough characters to tell a list from sentences or code. */
export const GLIMPSE = 160;

/** Cutting a list at both ends can cause this many faults. */
const FAULTS_OF_CUTTING = 4;

/** Whether a comment that starts between `from` and `offset`, and ends before `to`, covers `offset`. */
export function inComment(text: string, offset: number, syntax: Syntax, from: number, to: number): boolean {
  for (const match of text.slice(from, to).matchAll(new RegExp(grammarOf(syntax).skip, "g")))
    if (from + match.index + match[0].length > offset) return from + match.index <= offset;
  return false;
}

/** Whether the glimpse from `at` is mostly words, and so no part of an array. Comments may be `reach` long. */
export function isWordy(text: string, at: number, syntax: Syntax, reach: number): boolean {
  const whole = text.slice(at, at + GLIMPSE);
  // Cutting at separators, where there are any, keeps a key of several words whole.
  const glimpse = /[,\n](?:[^]*[,\n])?/.exec(whole)?.[0] ?? whole;
  const { outline, collector } = new Lexer(glimpse, 0, syntax, { bracketed: false, comma: "separator" });
  if (!outline.isHopeless && outline.faults <= FAULTS_OF_CUTTING + collector.count + collector.missing) return false;
  const start = at + whole.indexOf(glimpse);
  const end = start + glimpse.length;
  const from = lineStart(text, Math.max(0, start - reach), GLIMPSE);
  return ![start, end].some((cut) => inComment(text, cut, syntax, from, end + reach));
}
