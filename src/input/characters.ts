// Character codes, for the loops that read a character at a time.
const TAB = 9;
const RETURN = 13;
const SPACE = 32;
export const PLUS = 43;
export const COMMA = 44;
export const MINUS = 45;
export const DOT = 46;
export const ZERO = 48;

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** `e` or `E`. */
export function isExponentMark(code: number): boolean {
  return code === 101 || code === 69;
}

/** A space, a tab or a line break. */
export function isWhitespace(code: number): boolean {
  return code === SPACE || (code >= TAB && code <= RETURN);
}
