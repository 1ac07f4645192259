/** How many characters on each side of the cursor `mightBeData` wants to see. */
export const PRECHECK_REACH = 400;

/** False when a hover at `offset` in `window`, a slice of the document around the cursor, cannot find data. */
export function mightBeData(window: string, offset: number, language: string): boolean {
  return language === "csv" || /\d/.test(window.slice(Math.max(0, offset - PRECHECK_REACH)));
}
