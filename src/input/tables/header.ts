import { isMissing, looksNumeric } from "../values/cell";
import { kindOf } from "../values/units";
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

export function isWord(text: string): boolean {
  return !isMissing(text) && !looksNumeric(text);
}

/** A row under the header that gives units or types: `h, °C`, `[ms]`, `<dbl>`. */
export function isUnitsRow(row: Row): boolean {
  const words = textsOf(row).filter((text) => !isMissing(text));
  return (
    words.length > 0 && words.every((text) => kindOf(text) ?? /^[[(<].*[\])>]$|^°|^(?:[fiu]\d\d|str|bool)$/.test(text))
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
  const { width, spaced } = shape;
  const filled = (row: Row): number => textsOf(row).filter((text, i) => text || (!i && width > 1)).length;
  const isWide = (row: Row): boolean => filled(row) >= (spaced ? width / 2 : Math.min(width, Math.max(2, width / 2)));
  const top = rows.slice(0, DEEPEST_HEADER);
  if (wanted !== undefined && !(Number(wanted) <= width)) {
    const named = top.filter(
      (row) => isWide(row) && textsOf(row).some((text) => normalName(text) === normalName(wanted)),
    );
    const fitting =
      named.find((row) => Math.abs(filled(row) - width) <= Number(spaced)) ?? (spaced ? undefined : named[0]);
    if (fitting) return fitting;
  }
  let header: Row | undefined;
  let dataRows = 0;
  let afterGap = false;
  for (const row of top) {
    if (row.skip === undefined && isWide(row) && namesColumns(row, shape, !header && !dataRows)) {
      // pandas prints the name of the index on a line of its own, below the indented header.
      const namesIndex = header !== undefined && isIndented(header) && !isIndented(row) && filled(row) < width;
      const isNext = !header || (spaced ? filled(row) >= width - 1 && !namesIndex : filled(row) > filled(header));
      const belowTitle = width === 1 && header !== undefined && textsOf(header)[0].includes(" ");
      const belowNotes =
        afterGap &&
        width > 1 &&
        dataRows < (header ? 3 : 10) &&
        (!header || `${textsOf(row)}` !== `${textsOf(header)}`);
      if (!(header && isUnitsRow(row)) && (belowNotes || (!dataRows && (isNext || afterGap || belowTitle)))) {
        header = row;
        dataRows = 0;
      }
    } else if (row.skip === undefined && isData(row, shape)) dataRows++;
    afterGap = row.skip !== undefined;
  }
  return header;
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

function namesColumns(row: Row, { numericColumns, spaced, width }: Shape, isFirst: boolean): boolean {
  const texts = textsOf(row);
  const overNumbers = spaced && texts.length !== width ? texts : numericColumns.map((column) => texts[column] ?? "");
  if (!texts.some(looksNumeric)) return overNumbers.some((text) => isWord(text) && /\p{L}|^\D*$/u.test(text));
  if (!isFirst) return false;
  // Years, or the 0, 1, 2 of pandas, name columns too.
  const numbers = texts.filter(looksNumeric).map(Number);
  const beginsAsNames =
    (numbers[0] >= 1900 && numbers[0] <= 2100) || (numbers[0] === 0 && (!texts[0] || texts.length === width - 1));
  if (
    (numbers.length > 1 || (numbers[0] === 0 && spaced && isIndented(row))) &&
    beginsAsNames &&
    numbers.every((value, i) => value === numbers[0] + i)
  )
    return true;
  return width > 1 && texts.length === width && overNumbers.filter(isWord).length * 2 > overNumbers.length;
}
