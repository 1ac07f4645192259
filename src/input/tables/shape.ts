import { greatest, rollup } from "d3-array";
import { looksNumeric } from "../values/cell";
import { hasNumber, isWord, type Shape, textsOf } from "./header";
import { cellsOf, type Row } from "./table";

/** `1,` between blanks: the blanks follow the separators of a list. */
const LIST_ITEM = /^-?[\d.]+[,;]$/;

/** The usual width of the rows with numbers, and where the numbers are. Undefined if the delimiter makes no table. */
export function shapeOf(rows: Row[], delimiter: string): Shape | undefined {
  const spaced = delimiter === " ";
  const dataRows = rows.filter((row) => row.skip === undefined && hasNumber(row));
  const width = usualWidth(dataRows);
  if (width < (delimiter === "\n" || delimiter === "|" ? 1 : 2)) return undefined;
  if (spaced && dataRows.flatMap(textsOf).some((text) => LIST_ITEM.test(text))) return undefined;
  const full = dataRows.filter(({ fields }) => fields.length === width);
  // The first rows may be titles or a header.
  const later = full.slice(Math.floor(full.length / 3));
  const numericColumns = [...Array(width).keys()].filter((column) => {
    const cells = cellsOf(later, column);
    return cells.length > 0 && cells.filter(looksNumeric).length * 2 >= cells.length;
  });
  return numericColumns.length ? { width, numericColumns, spaced } : undefined;
}

/** The most frequent width, and of those the widest. */
function usualWidth(rows: Row[]): number {
  const counts = rollup(
    rows,
    (same) => same.length,
    ({ fields }) => fields.length,
  );
  return greatest(counts, ([widthA, countA], [widthB, countB]) => countA - countB || widthA - widthB)?.[0] ?? 0;
}

/** Without a header, whether the lines are the rows of a table, and not one list that is wrapped. */
export function areRows(rows: Row[], { width }: Shape): boolean {
  if (rows.length < 2 || rows.flatMap(textsOf).some(holdsList)) return false;
  if (width === 1) return rows.filter((row) => isWord(textsOf(row)[0])).length * 4 <= rows.length;
  const endInSeparators = rows.slice(0, -1).every((row) => !textsOf(row).at(-1));
  if (endInSeparators) return false;
  const full = rows.filter(({ fields }) => fields.length === width);
  const share = full.length / rows.length;
  if (share === 1) return true;
  // Nobody wraps a list at four values, so narrow rows may be more ragged.
  if (width <= 4) return rows.length >= 4 && share >= 0.6;
  const onlyLastIsShort = full.length === rows.length - 1 && full.at(-1) !== rows.at(-1);
  return share >= 0.9 && !onlyLastIsShort;
}

/** Several numbers in one cell mean that the delimiter is the wrong one. */
function holdsList(cell: string): boolean {
  return /^[-\d.,;\s]+$/.test(cell) && /\d[,;\s]/.test(cell) && !looksNumeric(cell);
}
