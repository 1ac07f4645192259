// Decimals read by character code, equal to `Number(text)` to the last bit.
import { COMMA, DOT, isDigit, isExponentMark, MINUS, PLUS, ZERO } from "../characters";

/** The powers of ten that a double holds exactly. */
export const TENS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** A double holds any whole number of this many digits exactly. */
export const EXACT_DIGITS = 15;
const HEAD_LIMIT = TENS[EXACT_DIGITS - 1];
const LONGEST_TAIL = 6;

/** Holds the value that `scanDecimal` last read, so that hot loops allocate nothing. */
export const scanned = new Float64Array(1);

/**
 * Reads a plain decimal such as `-1.5e3` into `scanned[0]`. Returns its end, or `start` if there is no finite number
 * there. `mark` is the code of the decimal point.
 */
export function scanDecimal(text: string, start: number, mark: number = DOT): number {
  let at = start;
  let code = text.charCodeAt(at);
  const sign = code === MINUS ? -1 : 1;
  if (code === MINUS || code === PLUS) code = text.charCodeAt(++at);
  const first = at;
  let point = -1;
  // The head takes the digits that a double holds exactly, and the tail the rest.
  let head = 0;
  let tail = 0;
  let tailDigits = 0;
  for (; ; code = text.charCodeAt(++at)) {
    if (isDigit(code)) {
      if (head < HEAD_LIMIT) head = head * 10 + (code - ZERO);
      else {
        tail = tail * 10 + (code - ZERO);
        tailDigits++;
      }
    } else if (code === mark && point < 0) point = at;
    else break;
  }
  if (at - first === (point < 0 ? 0 : 1) || (mark === COMMA && point === at - 1)) return start;
  let power = point < 0 ? 0 : point + 1 - at;
  if (isExponentMark(code)) {
    const exponentSign = text.charCodeAt(at + 1);
    let next = exponentSign === MINUS || exponentSign === PLUS ? at + 2 : at + 1;
    let exponent = 0;
    for (; isDigit((code = text.charCodeAt(next))); at = ++next) exponent = exponent * 10 + (code - ZERO);
    power = exponentSign === MINUS ? power - exponent : power + exponent;
  }
  if (!tailDigits && Math.abs(power) < TENS.length) scanned[0] = scaleExactly(head, power);
  else if (!scaleExtended(head, tail, tailDigits, power)) scanned[0] = Number(text.slice(first, at).replace(",", "."));
  scanned[0] *= sign;
  return Math.abs(scanned[0]) < Infinity ? at : start;
}

/** digits·10^power. Where a double holds both factors exactly, the one rounding is the correct one. */
export function scaleExactly(digits: number, power: number): number {
  if (power === 0) return digits;
  return power > 0 ? digits * TENS[power] : digits / TENS[-power];
}

/** Beyond this power of ten, the low parts of a product would underflow or its splitting overflow. */
const WIDEST_POWER = 270;
/** Each power of ten from the lowest up, as the sum of a high and a low part. */
const HIGH = new Float64Array(2 * WIDEST_POWER + 1).fill(1);
const LOW = new Float64Array(HIGH.length);
const TENTH_LOW = -productError(0.1, 10) / 10;
for (let i = WIDEST_POWER; i < 2 * WIDEST_POWER; i++) fillPower(i + 1, i, 10, 0);
for (let i = WIDEST_POWER; i > 0; i--) fillPower(i - 1, i, 0.1, TENTH_LOW);

function fillPower(index: number, from: number, high: number, low: number): void {
  const rough = HIGH[from] * high;
  const rest = productRest(HIGH[from], LOW[from], high, low);
  HIGH[index] = rough + rest;
  LOW[index] = rest - (HIGH[index] - rough);
}

/** Scans (head·10^tailDigits + tail)·10^power in twice the precision. False if that is too near a tie to round. */
function scaleExtended(head: number, tail: number, tailDigits: number, power: number): boolean {
  if (tailDigits > LONGEST_TAIL || Math.abs(power) > WIDEST_POWER) return false;
  const index = power + WIDEST_POWER;
  const high = head * TENS[tailDigits];
  const rough = high * HIGH[index];
  const rest = productRest(high, productError(head, TENS[tailDigits]) + tail, HIGH[index], LOW[index]);
  const doubt = rough * 1e-26;
  scanned[0] = rough + (rest + doubt);
  return scanned[0] === rough + (rest - doubt);
}

/** (a + aLow)(b + bLow) − fl(a·b), to first order in the low parts. */
function productRest(a: number, aLow: number, b: number, bLow: number): number {
  return productError(a, b) + a * bLow + aLow * b;
}

/** a·b − fl(a·b), exactly, by Dekker's splitting. */
function productError(a: number, b: number): number {
  const aHigh = a * 134217729 - (a * 134217729 - a);
  const bHigh = b * 134217729 - (b * 134217729 - b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}
