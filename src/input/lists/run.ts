// The fast path through a list: a run of plain decimals, each followed by a comma.
import { COMMA, DOT, isDigit, isExponentMark, isWhitespace, MINUS, PLUS, ZERO } from "../characters";
import type { Collector } from "../values/collector";
import { EXACT_DIGITS, scaleExactly, scanDecimal, scanned, TENS } from "../values/decimal";

/** Copying text to bytes pays only in a long run of short values, so it is tried once in this many. */
const VALUES_BETWEEN_TRIES = 200;
const WINDOW = 8192;
/** A 32-bit integer holds any number of this many digits. */
const INT_DIGITS = 9;

const encoder = new TextEncoder();
/** The byte after the text stays 0, and so ends any value. */
const bytes = new Uint8Array(WINDOW + 1);
const window = bytes.subarray(0, WINDOW);

/** Collects the run at `start`, and returns the offset after its last comma. A value such as `010` may be octal, and ends it. */
export function readRun(text: string, start: number, collector: Collector): number {
  for (let end = start, count = 1; ; count++) {
    if (count % VALUES_BETWEEN_TRIES === 0)
      for (let from = -WINDOW; end - from > WINDOW / 2;) end = readShortValues(text, (from = end), collector);
    let at = end;
    while (isWhitespace(text.charCodeAt(at))) at++;
    const next = scanDecimal(text, at);
    if (next === at || text.charCodeAt(next) !== COMMA || hasLeadingZero(text, at)) return end;
    collector.push(scanned[0], at);
    end = next + 1;
  }
}

export function hasLeadingZero(text: string, start: number): boolean {
  const first = text.charCodeAt(start);
  const at = isDigit(first) || first === DOT ? start : start + 1;
  return text.charCodeAt(at) === ZERO && isDigit(text.charCodeAt(at + 1));
}

/** As `readRun`, within one window, for values that need only exact arithmetic. Bytes and 32-bit integers are twice as quick. */
function readShortValues(text: string, start: number, collector: Collector): number {
  bytes[encoder.encodeInto(text.slice(start, start + WINDOW), window).written] = 0;
  for (let at = 0; ; at++) {
    const end = start + at;
    let code = bytes[at];
    while (isWhitespace(code)) code = bytes[++at];
    const position = start + at;
    const sign = code === MINUS ? -1 : 1;
    if (code === MINUS) code = bytes[++at];
    const first = at;
    let whole = 0;
    for (; isDigit(code); code = bytes[++at]) whole = (Math.imul(whole, 10) + code - ZERO) | 0;
    const wholeDigits = at - first;
    if (!wholeDigits || wholeDigits > INT_DIGITS || (bytes[first] === ZERO && wholeDigits > 1)) return end;
    let fraction = 0;
    let decimals = 0;
    if (code === DOT)
      for (; isDigit((code = bytes[++at])); decimals++) fraction = (Math.imul(fraction, 10) + code - ZERO) | 0;
    let power = 0 - decimals;
    if (isExponentMark(code) && (bytes[at + 1] === MINUS || bytes[at + 1] === PLUS) && isDigit(bytes[at + 2])) {
      const isNegative = bytes[++at] === MINUS;
      let exponent = 0;
      while (isDigit((code = bytes[++at]))) exponent = exponent * 10 + code - ZERO;
      power = isNegative ? power - exponent : power + exponent;
    }
    const isExact = decimals <= INT_DIGITS && wholeDigits + decimals <= EXACT_DIGITS && Math.abs(power) < TENS.length;
    if (code !== COMMA || !isExact) return end;
    collector.push(sign * scaleExactly(whole * TENS[decimals] + fraction, power), position);
  }
}
