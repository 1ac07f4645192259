// Splits the ranges of a typed model into clauses: "x > 0, 0 < p < 1, z = (x - mu)/s", "x = 0, 1, 2, ...".
import { checkLength, type Expression, formulaRefusal, parseFormula } from "./parse";

export type Clause = { at: number } & (
  | { type: "order"; low: Expression; high: Expression; isStrict: boolean; chain: Expression[] }
  | { type: "definition"; name: string; value: Expression }
  | { type: "counts" }
  | { type: "real"; name: string }
);

const NAME = String.raw`[\p{L}_][\p{L}\d₀-₉_]*`;
const SEPARATOR = /[(),;\n]|\band\b|&&?|$/gi;
const COMPARISON = /<=|>=|[<>≤≥]/g;
const DEFINITION = new RegExp(String.raw`^(${NAME})\s*=`, "u");
const REAL = new RegExp(String.raw`^(${NAME})\s+(?:is\s+)?real$`, "u");
const COUNTS = /^(?:x\s+(?:(?:is|in)\s+)?(?:an?\s+)?(?:integer|whole|whole number|count)s?|(?:integer|whole)\s+x)$/i;
const SEQUENCE = new RegExp(
  String.raw`^x\s*(?:=|in|∈)\s*\{?\s*(\d+(?:\s*,\s*\d+(?=\s*(?:[,;}\n…]|\.\.|and\b|$)))*)(?:\s*,?\s*(\.{2,3}|…)(?:\s*,?\s*(\d+|${NAME})(?=\s*(?:[,;}\n]|and\b|$)))?)?\s*\}?`,
  "du",
);

const order = (low: Expression, high: Expression, at: number): Clause => ({
  type: "order",
  low,
  high,
  isStrict: false,
  chain: [low, high],
  at,
});

/** "x = 0, 1, 2, ...", "x = 1, ..., 6" or "x in 0..n". */
function sequence(text: string, at: number, match: RegExpExecArray): Clause[] {
  const listed = match[1].split(",").map(Number);
  if (listed.some((value, i) => value !== listed[0] + i) || (listed.length < 2 && !match[2]))
    throw formulaRefusal(text, at, 'Counts must go up in steps of 1, as in "x = 0, 1, 2, ..."');
  const x: Expression = { type: "name", name: "x", at };
  const number = (value: number): Expression => ({ type: "number", value });
  const end = match.indices?.[3];
  const last = end ? parseFormula(text, at + end[0], at + end[1]) : !match[2] && number(Math.max(...listed));
  return [{ type: "counts", at }, order(number(listed[0]), x, at), ...(last ? [order(x, last, at)] : [])];
}

function comparisons(text: string, at: number, end: number): Clause[] {
  const signs = [...text.slice(at, end).matchAll(COMPARISON)];
  if (signs.length === 0)
    throw formulaRefusal(text, at, 'Expected a range, such as "r > 0", "0 < p < 1" or "x = 0, 1, 2, ..."');
  if (new Set(signs.map(([sign]) => "<=≤".includes(sign))).size > 1)
    throw formulaRefusal(text, at, 'The signs of a range must point the same way, as in "0 < p < 1"');
  const starts = [at, ...signs.map((sign) => at + sign.index + sign[0].length)];
  const chain = starts.map((from, i) => parseFormula(text, from, i < signs.length ? at + signs[i].index : end));
  return signs.map(([sign], i) => {
    const [low, high] = "<=≤".includes(sign) ? [chain[i], chain[i + 1]] : [chain[i + 1], chain[i]];
    return { type: "order", low, high, isStrict: sign === "<" || sign === ">", chain, at };
  });
}

function clause(text: string, at: number, end: number): Clause[] {
  const words = text.slice(at, end).trimEnd();
  if (!words) return [];
  if (COUNTS.test(words)) return [{ type: "counts", at }];
  const real = REAL.exec(words);
  if (real) return [{ type: "real", name: real[1], at }];
  const defined = DEFINITION.exec(words);
  if (!defined) return comparisons(text, at, end);
  return [{ type: "definition", name: defined[1], value: parseFormula(text, at + defined[0].length, end), at }];
}

/** Where the clause that starts at `from` ends, and where the next begins. */
function endOfClause(text: string, from: number): [number, number] {
  let depth = 0;
  for (const { 0: found, index } of text.slice(from).matchAll(SEPARATOR)) {
    if (found === "(" || found === ")") depth += found === "(" ? 1 : -1;
    else if (depth <= 0) return [from + index, from + index + found.length];
  }
  return [text.length, text.length];
}

export function parseWhere(text: string): Clause[] {
  checkLength(text, "The list of ranges");
  const clauses: Clause[] = [];
  for (let at = 0; at < text.length;) {
    at += text.slice(at).search(/\S|$/);
    const counted = SEQUENCE.exec(text.slice(at));
    const [end, next] = counted ? [at, at + counted[0].length] : endOfClause(text, at);
    clauses.push(...(counted ? sequence(text, at, counted) : clause(text, at, end)));
    at = next;
  }
  return clauses;
}
