import { isMissing, looksNumeric } from "../values/cell";
import { isUnit } from "../values/units";
import type { Row } from "./table";

/** How many rows may lie above a header. */
const DEEPEST_HEADER = 100;

export function textsOf({ fields }: Row): string[] {
  return fields.map((field) => field?.text ?? "");
}

/** Names compare without regard to letter case, padding or the way that words are joined. */
export function normalName(name: string): string {
  return name
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, " ");
}

export function hasNumber(row: Row): boolean {
  return textsOf(row).some(looksNumeric);
}

export function isWord(text: string): boolean {
  return !isMissing(text) && !looksNumeric(text);
}

/** A row under the header that gives units or types: `h, °C`, `[ms]`, `<dbl>`. */
export function isUnitsRow(row: Row): boolean {
  const words = textsOf(row).filter((text) => !isMissing(text));
  return (
    words.length > 0 && words.every((text) => isUnit(text) || /^[[(<].*[\])>]$|^°|^(?:[fiu]\d\d|str|bool)$/.test(text))
  );
}

export interface Shape {
  width: number;
  numericColumns: number[];
  /** Blanks separate the fields, so a header can have more or fewer than the rows. */
  spaced: boolean;
}

/** The header among the first rows, which may follow titles and notes. `wanted` is a name that it should have. */
export function findHeader(rows: Row[], shape: Shape, wanted?: string): Row | undefined {
  const top = rows.slice(0, DEEPEST_HEADER);
  const isName = wanted !== undefined && !(Number(wanted) <= shape.width);
  return (isName ? headerNaming(wanted, top, shape) : undefined) ?? likeliestHeader(top, shape);
}

function headerNaming(wanted: string, rows: Row[], shape: Shape): Row | undefined {
  const hasName = (row: Row): boolean => textsOf(row).some((text) => normalName(text) === normalName(wanted));
  const named = rows.filter((row) => isWide(row, shape) && hasName(row));
  // Between blanks a title can hold the name too, so the width has to fit, give or take the row labels.
  if (shape.spaced) return named.find((row) => Math.abs(filled(row, shape) - shape.width) <= 1);
  return named.find((row) => filled(row, shape) === shape.width) ?? named[0];
}

/** What lies above a row. */
interface Above {
  header?: Row;
  /** How many rows of data follow that header, or the top. */
  dataRows: number;
  /** The line just above is empty or a comment. */
  gap: boolean;
}

/** Goes down the rows, and keeps the last row of names that displaces those before it. */
function likeliestHeader(rows: Row[], shape: Shape): Row | undefined {
  const above: Above = { dataRows: 0, gap: false };
  for (const row of rows) {
    if (row.skip === undefined) {
      const isFirst = !above.header && !above.dataRows;
      if (!isWide(row, shape) || !namesColumns(row, shape, isFirst)) above.dataRows += Number(isData(row, shape));
      else if (displaces(row, above, shape)) Object.assign(above, { header: row, dataRows: 0 });
    }
    above.gap = row.skip !== undefined;
  }
  return above.header;
}

/** Whether a row of names is the header, which makes titles and notes of all above it. */
function displaces(row: Row, { header, dataRows, gap }: Above, shape: Shape): boolean {
  const { width, spaced } = shape;
  if (header && isUnitsRow(row)) return false;
  if (dataRows > 0) {
    // Notes such as `Rig,2` look like data, but they are few, and a gap sets them off.
    const isRepeat = header !== undefined && `${textsOf(row)}` === `${textsOf(header)}`;
    return gap && width > 1 && dataRows < (header ? 3 : 10) && !isRepeat;
  }
  if (!header || gap) return true;
  const belowTitle = width === 1 && textsOf(header)[0].includes(" ");
  if (!spaced) return belowTitle || filled(row, shape) > filled(header, shape);
  // pandas prints the name of the index on a line of its own, below the indented header.
  const namesIndex = isIndented(header) && !isIndented(row) && filled(row, shape) < width;
  return filled(row, shape) >= width - 1 && !namesIndex;
}

/** How many cells have text. The first counts anyway, since row labels have no name. */
function filled(row: Row, { width }: Shape): number {
  return textsOf(row).filter((text, i) => text || (!i && width > 1)).length;
}

/** A title fills few of the columns. */
function isWide(row: Row, shape: Shape): boolean {
  const { width, spaced } = shape;
  return filled(row, shape) >= (spaced ? width / 2 : Math.min(width, Math.max(2, width / 2)));
}

function isIndented({ start, fields }: Row): boolean {
  return fields[0]!.at > start;
}

export function isData(row: Row, { numericColumns, spaced, width }: Shape): boolean {
  const texts = textsOf(row);
  if (spaced && texts.length !== width) return texts.filter(looksNumeric).length * 2 >= texts.length;
  const cells = numericColumns.map((column) => texts[column] ?? "");
  return (
    cells.some(looksNumeric) ||
    (texts.length >= width && cells.every(isMissing) && (width === 1 || cells.some(Boolean)))
  );
}

/** Whether a row has words above the numbers. Only the first row may have numbers among its names. */
function namesColumns(row: Row, shape: Shape, isFirst: boolean): boolean {
  const { numericColumns, spaced, width } = shape;
  const texts = textsOf(row);
  const overNumbers = spaced && texts.length !== width ? texts : numericColumns.map((column) => texts[column] ?? "");
  if (!hasNumber(row)) return overNumbers.some((text) => isWord(text) && /\p{L}|^\D*$/u.test(text));
  const mostlyWords = width > 1 && texts.length === width && overNumbers.filter(isWord).length * 2 > overNumbers.length;
  return isFirst && (mostlyWords || numbersColumns(row, shape));
}

/** Consecutive years, or the 0, 1, 2 of pandas, name columns too. */
function numbersColumns(row: Row, { spaced, width }: Shape): boolean {
  const texts = textsOf(row);
  const numbers = texts.filter(looksNumeric).map(Number);
  const [first] = numbers;
  if (!numbers.every((value, i) => value === first + i)) return false;
  if (first !== 0) return numbers.length > 1 && first >= 1900 && first <= 2100;
  const besideRowLabels = !texts[0] || texts.length === width - 1;
  return besideRowLabels && (numbers.length > 1 || (spaced && isIndented(row)));
}
