import type { Syntax } from "../languages";
import type { CommaMeaning } from "../types";
import { type Cell, parseCell, whyNoNumber } from "../values/cell";
import { CURRENCY, kindOf } from "../values/units";

/** A language's patterns, compiled. All but `number` are sticky. */
export interface Grammar extends Syntax {
  skip: RegExp;
  element: RegExp;
  /** As `element`, where a comma between digits is part of a number. */
  elementWithCommas: RegExp;
  number: RegExp;
}

const grammars = new WeakMap<Syntax, Grammar>();

export function grammarOf(syntax: Syntax): Grammar {
  if (!grammars.has(syntax)) grammars.set(syntax, compile(syntax));
  return grammars.get(syntax)!;
}

function compile(syntax: Syntax): Grammar {
  const element = (inside: string): RegExp => {
    const word = String.raw`(?:${inside}\\,(?=\d{3})|(?!${syntax.ignored}|/\))[^ \t\r\n,;()[\]{}]){1,400}`;
    const lead = String.raw`(?:\((?:float|double|int|long)\) ?|[<>≤≥]=? |${CURRENCY} (?=\d))?`;
    const call = String.raw`\((?:[^()\n]|\([^()\n]{0,80}\)){0,200}\)`;
    const notValue = String.raw`(?!(?:nan?|null|none|nil|missing|nothing|true|false|inf|infinity|and)\b|n/a|${syntax.ignored})`;
    const unit = String.raw`(?<=\d) ${notValue}(?:[%‰°]|${CURRENCY}|[a-zµμ])[a-z/²³]{0,12}\+?(?![^\s,;)\]}])(?! ?[=:])`;
    const cast = String.raw` as [fiu]\d+`;
    const quoted = String.raw`"[^"\n]{0,200}"|'[^'\n]{0,200}'`;
    return new RegExp(`${quoted}|${lead}${word}(?:${call}|${cast}|${unit})?`, "iy");
  };
  const digits = String.raw`\d+(?:[_']\d+)*`;
  const decimal = String.raw`(?:${digits}(?:\.(?:${digits})?)?|\.${digits})(?:[eE${syntax.exponents ?? ""}][-+]?\d+)?`;
  const radix = String.raw`0[xX][\da-fA-F]+(?:[_'][\da-fA-F]+)*|0[bB][01][01_']*|0o[0-7][0-7_]*`;
  return {
    ...syntax,
    skip: new RegExp(syntax.ignored, "y"),
    element: element(""),
    elementWithCommas: element(String.raw`,(?=\d)|`),
    number: new RegExp(`^([-+]?)(?:(${radix})|(${decimal}))(?:${syntax.suffix ?? ""})?$`),
  };
}

/** A conversion that leaves the number as it is written: `np.float64(1.5)`, `float("nan")`, `Some(2)`. */
const WRAPPED =
  /^(?:(?:np|numpy|torch|decimal)\.)?(?:float\d*|double|decimal|number|some|tensor|(u?int\d*))\(\s*(["']?)([^()]*)\2\s*\)$/i;
/** A constant of a library: `np.nan`, `f64::NAN`, `math.Inf(1)`, `np.True_`, `.true.`. */
const CONSTANT =
  /^(-?)(?:[\w<>]+(?:\.|::))*[.$]?(?:quiet_|positive_?|(negative_?))?(nan|na|null|inf|infinity|true|false)(?:opt|f|[_.])?(?:\((?:""|-?1)?\))?$/i;

/** The value of one element of a list, or undefined if it is none. */
export function parseElement(text: string, grammar: Grammar, comma: CommaMeaning): Cell | undefined {
  if (/^(["']).*\1$/.test(text)) return parseCell(text.slice(1, -1).trim(), comma);
  const number = comma === "decimal" ? null : grammar.number.exec(text.replace(/^\(\w+\) ?| as \w+$/, ""));
  if (number) {
    const [, sign, radix, decimal] = number;
    const digits = (radix ?? decimal.replace(/[dDf]/, "e")).replace(/[_']/g, "");
    const value = Number(grammar.octal && /^0\d+$/.test(digits) ? `0o${digits}` : digits);
    const truncates = /^\((?:int|long)| as [iu]|::int/.test(text) && !Number.isInteger(value);
    return Number.isNaN(value) || truncates ? undefined : { value: sign === "-" ? -value : value };
  }
  const cell = parseCell(text.replaceAll("\\,", "\u00a0").replace("\\%", "%"), comma);
  if (cell) return grammar.prose || !cell.unit || kindOf(cell.unit) ? cell : undefined;
  const wrapped = WRAPPED.exec(text);
  if (wrapped) {
    const inner = wrapped[3] ? parseElement(wrapped[3].trim(), grammar, comma) : undefined;
    return wrapped[1] && !Number.isInteger(inner?.value) ? undefined : inner;
  }
  const constant = CONSTANT.exec(text);
  if (constant) return parseCell(`${constant[1] || (constant[2] ? "-" : "")}${constant[3]}`);
  // R abbreviates its booleans, and only R has the suffix L alone.
  return grammar.suffix === "L" && /^[TF]$/.test(text) ? { value: Number(text === "T") } : undefined;
}

/** Ends a sentence about a word that `parseElement` cannot read. */
export function whyNoElement(word: string, inCode: boolean): string {
  if (/^[\w.:]+\(/.test(word)) return "is a call, and no code is run. Print the values and read those";
  if (inCode && /^[a-z_][\w.]*$/i.test(word)) return "is a variable, and its value is not known here";
  return inCode ? "is not a number" : whyNoNumber(word);
}
