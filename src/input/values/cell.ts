import { COMMA } from "../characters";
import type { CommaMeaning } from "../types";
import { scanDecimal, scanned } from "./decimal";
import { SPREADSHEET_ERROR } from "./spreadsheet";
import { convert, CURRENCY, kindOf, tidy } from "./units";

/** One value as people write it. A missing one is NaN. */
export interface Cell {
  value: number;
  unit?: string;
  /** How the true value compares with `value`, if it is censored. */
  bound?: "<" | "≤" | ">" | "≥";
}

const LONGEST_CELL = 400;
/** Full-width forms, and the unseen marks of direction and width that come with copied text. */
const UNUSUAL = /[\uff01-\uff5e\u200b\u200e\u200f]/g;
const MISSING = new RegExp(
  String.raw`^(?:|[-–—.?~]|--|\\N|n/?a|n\.a\.|<na>|na_[a-z]+_|[-.]?nan(?:16|32)?|nat|null|nil|none|missing|nothing|undefined|${SPREADSHEET_ERROR})$`,
  "i",
);
const INFINITE = /^([-+−]?)(?:\.?inf(?:inity)?|∞)$/i;
const BOOLEAN = /^(?:(true)|false)$/i;

const GAP = String.raw`[ \u00a0\u2009\u202f]`;
const MARK = String.raw`(?:${GAP}|['’_])`;
const SIGN = "[-+−–]";
const DIGITS = String.raw`(?:\d{1,3}(?:${MARK}\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*\.?|[.,]\d+)`;
const UNIT = String.raw`(?:[%‰]|${CURRENCY}|°?[\p{L}°][\p{L}/²³]*)`;
const NUMBER = new RegExp(
  String.raw`^(?:([<>]=?|[≤≥])${GAP}?)?(${SIGN})?(?:(${CURRENCY})${GAP}?(${SIGN})?)?(${DIGITS})(?:[eE](${SIGN}?\d+))?(?:${GAP}?(${UNIT}))?(\+)?$`,
  "u",
);
const MARKS = new RegExp(MARK, "g");
const DURATION_PART = new RegExp(String.raw`(\d+(?:\.\d+)?)${GAP}?([a-zµμ]+)${GAP}?`, "gy");
const ACCOUNTING_LOSS = new RegExp(String.raw`^(?:\((${CURRENCY})|(${CURRENCY}) *\()([\d.,]+)\)$`);
const ACCOUNTING_ZERO = new RegExp(String.raw`^(?:${CURRENCY} *-|- *${CURRENCY})$`);
const BOUNDS: Record<string, Cell["bound"]> = { "<": "<", ">": ">", "<=": "≤", "≤": "≤", ">=": "≥", "≥": "≥" };

/** Reads a trimmed cell, or gives undefined if it is no value. Without `comma`, digits may have no comma. */
export function parseCell(text: string, comma?: CommaMeaning): Cell | undefined {
  if (text.length > LONGEST_CELL) return undefined;
  const end = scanDecimal(text, 0, comma === "decimal" ? COMMA : undefined);
  if (end > 0) {
    if (end === text.length) return { value: scanned[0], unit: undefined, bound: undefined };
    if (kindOf(text.slice(end))) return { value: scanned[0], unit: text.slice(end), bound: undefined };
  }
  const usual = text.replace(UNUSUAL, (char) => (char < "\uff01" ? "" : char.normalize("NFKC")));
  if (usual !== text) return parseCell(usual, comma);
  const match = NUMBER.exec(/[()]|-\D*$/.test(text) ? withoutAccounting(text) : text);
  if (!match) return parseWord(text) ?? parseCompoundDuration(text);
  const [, bound, outerSign, currency, innerSign, digits, exponent, unit, plus] = match;
  const plain = plainDigits(digits.replace(MARKS, ""), comma);
  if (!plain || (outerSign && innerSign) || (currency && unit) || (bound && plus) || /^e$/i.test(unit))
    return undefined;
  const size = Number(exponent ? `${plain}e${exponent.replace(/[−–]/, "-")}` : plain);
  const value = (outerSign ?? innerSign ?? "+") === "+" ? size : -size;
  return { value, unit: currency ?? unit, bound: plus ? "≥" : BOUNDS[bound] };
}

/** A spreadsheet's accounting format writes a loss as `$(950)` and zero as `$ -`. */
function withoutAccounting(text: string): string {
  return ACCOUNTING_ZERO.test(text) ? "0" : text.replace(ACCOUNTING_LOSS, "-$1$2$3");
}

/** Reads a cell under whichever meaning of the comma suits it: for telling numbers from text, not for their values. */
export function parseLoosely(text: string): Cell | undefined {
  return parseCell(text, "thousands") ?? (/[.,]/.test(text) ? parseCell(text, "decimal") : undefined);
}

export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

export function isNumber(text: string): boolean {
  return /^-?\d+(?:\.\d+)?$/.test(text) || (!isMissing(text) && parseLoosely(text) !== undefined);
}

/** A number, or a mistyped one, which must be refused and not taken for a label. */
export function looksNumeric(text: string): boolean {
  return isNumber(text) || /^[-+]?(?:\d+[.,]?\d*[OolI]|[OolI][.,]?\d|\d+\.\.)[\d.,OolI]{0,30}$/.test(text);
}

/** What people write for a number that could be misread, and what to write in its place. */
const ADVICE: [RegExp, string][] = [
  [/^\([\d.,]+\)$|^[\d.,]+-$/, "If it is negative, write it with a minus in front"],
  [/^\d+(?::\d\d){1,2}(?:[.,]\d+)?$/, "Write a duration with units, as in 1h30m or 90s"],
  [/\d ?(?:±|\+\/-) ?\d/, "Put the uncertainty in a column of its own"],
  [/^(?:\d+ )?\d+\/\d+$/, "Write a fraction as a decimal"],
  [/^(?:<? ?(?:LO[DQ]|DL)|ND|BDL)$/i, "Write a value below a limit with that limit, as in <0.5"],
];

/** Ends a sentence about a cell that `parseCell` cannot read. */
export function whyNoNumber(text: string): string {
  const advice = text.length > LONGEST_CELL ? undefined : ADVICE.find(([form]) => form.test(text))?.[1];
  return advice ? `is not a number. ${advice}` : "is not a number";
}

function plainDigits(digits: string, comma?: CommaMeaning): string | undefined {
  if (comma === "decimal")
    return /^(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?$/.test(digits)
      ? digits.replaceAll(".", "").replace(",", ".")
      : undefined;
  if (/^\d*\.?\d*$/.test(digits)) return digits;
  // The second form groups by twos, as in India.
  const grouped = /^(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/.test(digits);
  return comma === "thousands" && grouped ? digits.replaceAll(",", "") : undefined;
}

function parseWord(text: string): Cell | undefined {
  if (MISSING.test(text)) return { value: NaN };
  const infinite = INFINITE.exec(text);
  if (infinite) return { value: /[-−]/.test(infinite[1]) ? -Infinity : Infinity };
  const truth = BOOLEAN.exec(text);
  return truth ? { value: truth[1] ? 1 : 0 } : undefined;
}

/** `1m30s`, in its last unit. */
function parseCompoundDuration(text: string): Cell | undefined {
  if (!/^\d.*[a-z]$/.test(text)) return undefined;
  const parts = [...text.matchAll(DURATION_PART)];
  if (parts.length < 2 || parts.map(([part]) => part).join("") !== text) return undefined;
  const units = parts.map((part) => part[2]);
  const falling = units.every((unit, i) => kindOf(unit) === "duration" && (!i || convert(1, units[i - 1], unit)! > 1));
  if (!falling) return undefined;
  const unit = units.at(-1)!;
  return { value: tidy(parts.reduce((sum, part) => sum + convert(Number(part[1]), part[2], unit)!, 0)), unit };
}
