const PLUS = 43;
const MINUS = 45;
const DOT = 46;
const ZERO = 48;
const LOWER_E = 101;
const LOWER_CASE = 32;

/** The powers of ten that a double holds exactly. */
const TENS = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** Any integer with this many digits is exact. */
const EXACT_DIGITS = 15;
const HEAD_LIMIT = 10 ** (EXACT_DIGITS - 1);

/** Holds the value that `scanDecimal` last read, so that hot loops allocate nothing. */
export const scanned = new Float64Array(1);

/**
 * Reads a plain decimal such as `-1.5e3` into `scanned[0]`, equal to `Number(text)` to the last bit.
 * Returns its end, or `start` if there is no finite number there.
 */
export function scanDecimal(text: string, start: number): number {
  let at = start;
  let code = text.charCodeAt(at);
  const sign = code === MINUS ? -1 : 1;
  if (code === MINUS || code === PLUS) code = text.charCodeAt(++at);
  const first = at;
  let digits = 0;
  for (; code >= ZERO && code <= ZERO + 9; code = text.charCodeAt(++at)) digits = digits * 10 + (code - ZERO);
  let count = at - first;
  let decimals = 0;
  if (code === DOT) {
    const point = ++at;
    for (code = text.charCodeAt(at); code >= ZERO && code <= ZERO + 9; code = text.charCodeAt(++at))
      digits = digits * 10 + (code - ZERO);
    decimals = at - point;
    count += decimals;
  }
  if (count === 0) return start;
  if (count > EXACT_DIGITS || (code | LOWER_CASE) === LOWER_E) return scanLong(text, start, first, at, decimals);
  // Both operands are exact, so the one rounding is the correct one.
  scanned[0] = (sign * digits) / TENS[decimals];
  return at;
}

/** Finishes a number that has many digits, from `first` to `last`, or an exponent after them. */
function scanLong(text: string, start: number, first: number, last: number, decimals: number): number {
  let end = last;
  let exponent = 0;
  if ((text.charCodeAt(last) | LOWER_CASE) === LOWER_E) {
    const sign = text.charCodeAt(last + 1);
    let at = sign === MINUS || sign === PLUS ? last + 2 : last + 1;
    for (let digit; (digit = text.charCodeAt(at) - ZERO) >= 0 && digit <= 9; end = ++at)
      exponent = exponent * 10 + digit;
    if (sign === MINUS) exponent = -exponent;
  }
  let head = 0;
  let tail = 0;
  let tailDigits = 0;
  for (let at = first; at < last; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0) continue;
    if (head < HEAD_LIMIT) head = head * 10 + digit;
    else {
      tail = tail * 10 + digit;
      tailDigits++;
    }
  }
  const shift = decimals - exponent;
  const size = shift >= 0 && shift < TENS.length && tailDigits <= 6 ? quotient(head, tail, tailDigits, shift) : NaN;
  if (Number.isNaN(size)) scanned[0] = Number(text.slice(start, end));
  else scanned[0] = text.charCodeAt(start) === MINUS ? -size : size;
  return Number.isFinite(scanned[0]) ? end : start;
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
