// The fast path through a list: a run of plain decimals, each followed by a comma.
import { COMMA, DOT, isDigit, isWhitespace, MINUS, ZERO } from "../characters";
import type { Collector } from "../values/collector";
import { EXACT_DIGITS, scanDecimal, scanned, TENS } from "../values/decimal";

/** Copying text to bytes pays only in a long run of short values, so it is tried once in this many. */
const VALUES_BETWEEN_TRIES = 200;
const WINDOW = 8192;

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

/** As `readRun`, within one window, for values without an exponent whose digits a double holds. Bytes are read twice as fast as a string. */
function readShortValues(text: string, start: number, collector: Collector): number {
  bytes[encoder.encodeInto(text.slice(start, start + WINDOW), window).written] = 0;
  for (let at = 0; ; at++) {
    const end = at;
    let code = bytes[at];
    while (isWhitespace(code)) code = bytes[++at];
    const position = start + at;
    const sign = code === MINUS ? -1 : 1;
    if (code === MINUS) code = bytes[++at];
    const first = at;
    let digits = 0;
    for (; isDigit(code); code = bytes[++at]) digits = digits * 10 + (code - ZERO);
    const point = at;
    if (code === DOT) while (isDigit((code = bytes[++at]))) digits = digits * 10 + (code - ZERO);
    const isPlain = point > first && (bytes[first] !== ZERO || point === first + 1);
    if (code !== COMMA || !isPlain || at - first > EXACT_DIGITS) return start + end;
    collector.push(sign * (at > point ? digits / TENS[at - point - 1] : digits), position);
  }
}
