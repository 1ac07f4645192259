const PLUS = 43;
export const COMMA = 44;
const MINUS = 45;
export const DOT = 46;
const ZERO = 48;
const LOWER_E = 101;
const LOWER_CASE = 32;

/** The powers of ten that a double holds exactly. */
const TENS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** The head takes 15 digits, which a double holds exactly. Further ones go to the tail. */
const HEAD_LIMIT = 1e14;
const LONGEST_TAIL = 6;

/** Holds the value that `scanDecimal` last read, so that hot loops allocate nothing. */
export const scanned = new Float64Array(1);

/**
 * Reads a plain decimal such as `-1.5e3` into `scanned[0]`, equal to `Number(text)` to the last bit.
 * Returns its end, or `start` if there is no finite number there. `mark` is the code of the decimal point.
 */
export function scanDecimal(text: string, start: number, mark: number = DOT): number {
  let at = start;
  let code = text.charCodeAt(at);
  const sign = code === MINUS ? -1 : 1;
  if (code === MINUS || code === PLUS) code = text.charCodeAt(++at);
  const first = at;
  let point = -1;
  let head = 0;
  let tail = 0;
  let tailDigits = 0;
  for (; ; code = text.charCodeAt(++at)) {
    if (code >= ZERO && code <= ZERO + 9) {
      if (head < HEAD_LIMIT) head = head * 10 + (code - ZERO);
      else {
        tail = tail * 10 + (code - ZERO);
        tailDigits++;
      }
    } else if (code === mark && point < 0) point = at;
    else break;
  }
  if (at - first === (point < 0 ? 0 : 1) || (mark === COMMA && point === at - 1)) return start;
  let shift = point < 0 ? 0 : at - point - 1;
  if ((code | LOWER_CASE) === LOWER_E) {
    const end = exponentEnd(text, at);
    if (end > at) shift -= Number(text.slice(at + 1, end));
    at = end;
  }
  let size = NaN;
  // Without a tail both operands are exact, so the one rounding is the correct one.
  if (shift >= 0 && shift < TENS.length && tailDigits <= LONGEST_TAIL)
    size = tailDigits ? quotient(head, tail, tailDigits, shift) : head / TENS[shift];
  if (Number.isNaN(size)) size = Number(mark === DOT ? text.slice(first, at) : text.slice(first, at).replace(",", "."));
  scanned[0] = sign * size;
  return size < Infinity ? at : start;
}

/** The end of the exponent whose letter is at `start`, or `start` if no digits follow. */
function exponentEnd(text: string, start: number): number {
  const sign = text.charCodeAt(start + 1);
  const first = sign === MINUS || sign === PLUS ? start + 2 : start + 1;
  let at = first;
  while (text.charCodeAt(at) >= ZERO && text.charCodeAt(at) <= ZERO + 9) at++;
  return at > first ? at : start;
}

/** (head·10^tailDigits + tail) / 10^shift, worked in twice the precision; NaN if that is too near a tie to round. */
function quotient(head: number, tail: number, tailDigits: number, shift: number): number {
  const divisor = TENS[shift];
  const high = head * TENS[tailDigits];
  const low = productError(head, TENS[tailDigits]) + tail;
  const rough = high / divisor;
  const rest = (high - rough * divisor - productError(rough, divisor) + low) / divisor;
  const doubt = rough * 1e-26;
  const value = rough + (rest + doubt);
  return value === rough + (rest - doubt) ? value : NaN;
}

/** a·b − fl(a·b), exactly, by Dekker's splitting. */
function productError(a: number, b: number): number {
  const aHigh = a * 134217729 - (a * 134217729 - a);
  const bHigh = b * 134217729 - (b * 134217729 - b);
  return aHigh * bHigh - a * b + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}
