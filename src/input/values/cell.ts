import type { CommaMeaning } from "../types";
import { COMMA, scanDecimal, scanned } from "./decimal";
import { convert, CURRENCY, kindOf, tidy } from "./units";

/** One value as people write it. A missing one is NaN. */
export interface Cell {
  value: number;
  unit?: string;
  /** How the true value compares with `value`, if it is censored. */
  bound?: "<" | "≤" | ">" | "≥";
}

const LONGEST_CELL = 400;
const FULL_WIDTH = /[\uff01-\uff5e]/;
const MISSING =
  /^(?:|[-–—.?~]|--|\\N|#?n\/?a|n\.a\.|<na>|na_[a-z]+_|[-.]?nan(?:16|32)?|nat|null|nil|none|missing|nothing|undefined|#(?:DIV\/0|VALUE|NUM|REF|NULL)!)$/i;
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
const ACCOUNTING_LOSS = new RegExp(String.raw`^\((${CURRENCY}[\d.,]+)\)$`);
const BOUNDS: Record<string, Cell["bound"]> = { "<": "<", ">": ">", "<=": "≤", "≤": "≤", ">=": "≥", "≥": "≥" };

/** Reads a trimmed cell, or gives undefined if it is no value. Without `comma`, digits may have no comma. */
export function parseCell(text: string, comma?: CommaMeaning): Cell | undefined {
  if (text.length > LONGEST_CELL) return undefined;
  const end = scanDecimal(text, 0, comma === "decimal" ? COMMA : undefined);
  if (end > 0) {
    if (end === text.length) return { value: scanned[0], unit: undefined, bound: undefined };
    if (kindOf(text.slice(end))) return { value: scanned[0], unit: text.slice(end), bound: undefined };
  }
  if (FULL_WIDTH.test(text))
    return parseCell(
      text.replace(new RegExp(FULL_WIDTH, "g"), (char) => char.normalize("NFKC")),
      comma,
    );
  const match = NUMBER.exec(text.startsWith("(") ? text.replace(ACCOUNTING_LOSS, "-$1") : text);
  if (!match) return parseWord(text) ?? parseCompoundDuration(text);
  const [, bound, outerSign, currency, innerSign, digits, exponent, unit, plus] = match;
  const plain = plainDigits(digits.replace(MARKS, ""), comma);
  if (!plain || (outerSign && innerSign) || (currency && unit) || (bound && plus) || /^e$/i.test(unit))
    return undefined;
  const size = Number(exponent ? `${plain}e${exponent.replace(/[−–]/, "-")}` : plain);
  const value = (outerSign ?? innerSign ?? "+") === "+" ? size : -size;
  return { value, unit: currency ?? unit, bound: plus ? "≥" : BOUNDS[bound] };
}

/** Reads a cell under whichever meaning of the comma suits it: for telling numbers from text, not for their values. */
function parseLoosely(text: string): Cell | undefined {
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
