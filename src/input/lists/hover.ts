import type { Reached } from "../excerpt";
import { isTabular, type Syntax, syntaxOf } from "../languages";
import { type Found, lineEnd, lineStart, matchAt } from "../source";
import type { ReadOptions } from "../types";
import { Lexer } from "./lexer";
import { FAR, type Literal, literalAt } from "./literal";
import { looksLikeData, namesNoData } from "./plausible";
import { GLIMPSE, inComment, isWordy } from "./surroundings";

/** How many brackets before the cursor are tried as the one that opens its array. */
const MOST_TRIED = 100;
/** Calls that an array can have on every element. */
const ELEMENT_CALL = /(?:\d|float|decimal|some|tensor|nan)$/i;
/** No array has this many characters in a row without a number or a comma. */
const LONGEST_SILENCE = 4000;
const REACH = 300;
/** Brackets that hold no comment or string in any language, so that it takes no lexer to find their end. */
const SHORT_AND_PLAIN = /[[{](?:[\w ,*+]|\.(?!\.)){1,200}[\]}]/y;

/** A reader of the data array or sequence around `offset`, or of the one assigned to the name there. */
export function listAround(
  text: string,
  offset: number,
  language: string,
  options: ReadOptions,
  reached: Reached,
): (() => Found) | undefined {
  reached(offset, offset);
  if (isTabular(language)) return undefined;
  const syntax = syntaxOf(language);
  const sequence = /yaml|dockercompose/.test(language) && yamlSequenceAt(text, offset, syntax, options, reached);
  if (sequence) return () => sequence;
  const literal = assignedAt(text, offset, syntax, reached) ?? enclosing(text, offset, syntax, reached);
  return literal && (() => literal.read(options));
}

function tryBracket(text: string, open: number, syntax: Syntax, reached: Reached): ReturnType<typeof literalAt> {
  const literal = literalAt(text, open, syntax);
  reached(open, literal === "unclosed" ? text.length : (literal?.span.end ?? open + FAR));
  return literal;
}

function assignedAt(text: string, offset: number, syntax: Syntax, reached: Reached): Literal | undefined {
  if (!/[\p{L}\d_$]/u.test(text[offset] ?? "")) return undefined;
  const ahead = /^.*(?:\r?\n\s*[[{(])?/.exec(text.slice(offset, offset + REACH))![0];
  for (const { index } of [...ahead.matchAll(/[([{]/g)].slice(0, 6)) {
    const literal = tryBracket(text, offset + index, syntax, reached);
    if (typeof literal !== "object") continue;
    const name = literal.context.isInCalculation ? undefined : literal.context.nameSpan;
    if (name && name.start <= offset && offset < name.end && looksLikeData(literal, text, syntax)) return literal;
  }
  return undefined;
}

function enclosing(text: string, offset: number, syntax: Syntax, reached: Reached): Literal | undefined {
  let tried = 0;
  let lastDigit = offset;
  let at = Math.min(offset, text.length - 1);
  for (let nextGlimpse = GLIMPSE; at >= 0 && tried < MOST_TRIED; at--) {
    if (offset - at > nextGlimpse) {
      reached(at - LONGEST_SILENCE, offset);
      if (isWordy(text, at + 1, syntax, LONGEST_SILENCE)) break;
      nextGlimpse *= 2;
    }
    const char = text[at];
    if ((char >= "0" && char <= "9") || char === ",") lastDigit = at;
    else if (lastDigit - at > LONGEST_SILENCE) break;
    else if (char === "[" || char === "(" || char === "{") {
      if (char === "(" && ELEMENT_CALL.test(text.slice(Math.max(0, at - 8), at))) continue;
      const isBehind = at + (matchAt(SHORT_AND_PLAIN, text, at)?.[0].length ?? Infinity) <= offset;
      const literal = isBehind ? undefined : tryBracket(text, at, syntax, reached);
      const commented = inComment(text, at, syntax, lineStart(text, at, REACH), at + 1);
      if (literal === "unclosed") tried += MOST_TRIED / 4;
      else if (!commented) tried++;
      if (typeof literal !== "object" || literal.span.end <= offset) continue;
      const leavesComment = commented && lineEnd(text, at) < literal.span.end;
      if (!leavesComment && looksLikeData(literal, text, syntax)) return literal;
    }
  }
  reached(at, offset);
  return undefined;
}

const YAML_ITEM = /^([ \t]*)- /;
const YAML_KEY = /^\s*(?:- )?["']?([\w. -]+)["']?:\s*(?:#.*)?$/;

/** The YAML block sequence that has an item or its key at `offset`. */
function yamlSequenceAt(
  text: string,
  offset: number,
  syntax: Syntax,
  options: ReadOptions,
  reached: Reached,
): Found | undefined {
  const line = (start: number): string => text.slice(start, lineEnd(text, start)).trimEnd();
  const isFiller = (start: number): boolean => /^\s*(?:#|$)/.test(line(start));
  let anchor = lineStart(text, offset);
  if (YAML_KEY.test(line(anchor)))
    do anchor = lineEnd(text, anchor) + 1;
    while (anchor < text.length && isFiller(anchor));
  reached(lineStart(text, offset), lineEnd(text, anchor));
  const bullet = YAML_ITEM.exec(line(anchor))?.[0];
  if (!bullet || options.column !== undefined) return undefined;
  const belongs = (start: number): boolean => text.startsWith(bullet, start) || isFiller(start);
  let start = anchor;
  while (start > 0 && belongs(lineStart(text, start - 1))) start = lineStart(text, start - 1);
  let end = anchor;
  let at = anchor;
  for (; at < text.length && belongs(at); at = lineEnd(text, at) + 1) if (!isFiller(at)) end = lineEnd(text, at);
  reached(lineStart(text, start - 1), lineEnd(text, at));
  const name = start ? YAML_KEY.exec(line(lineStart(text, start - 1)))?.[1] : undefined;
  const items = text.slice(start, end).replace(/^([ \t]*)- /gm, "$1  ");
  const lexer = new Lexer(" ".repeat(start) + items, start, syntax, { bracketed: false, comma: "separator" });
  const { collector } = lexer;
  const plain =
    !lexer.outline.fault && !lexer.keyed && !lexer.quoted && lexer.outline.widths.every((width) => width === 1);
  if (!plain || collector.count < 3 || namesNoData(name ?? "", collector.sample().values)) return undefined;
  return { collector, name, span: { start, end } };
}
