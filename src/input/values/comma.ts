import { Ambiguity } from "../ambiguity";
import type { CommaMeaning } from "../types";
import { quote } from "../words";
import { parseCell } from "./cell";

const LABELS: Record<CommaMeaning, string> = {
  thousands: "The comma marks thousands",
  decimal: "The comma is a decimal point",
  separator: "The comma separates values",
};

/** The meanings of the comma under which every one of these cells that can be a number is one. */
export function commaMeanings(cells: string[]): CommaMeaning[] {
  const numbers = cells.filter((cell) => /\d,|,\d/.test(cell) || parseCell(cell));
  const readable = numbers.filter((cell) => parseCell(cell, "thousands") ?? parseCell(cell, "decimal"));
  const meanings = (["thousands", "decimal"] as const).filter((comma) =>
    readable.every((cell) => parseCell(cell, comma)),
  );
  if (meanings.length < 2) return meanings;
  // No format writes both 987 and 2,310 for decimals: it would pad the one or trim the other.
  const padded = readable.some((cell) => /,\d\d0/.test(cell)) && readable.some((cell) => /^-?\d{2,3}$/.test(cell));
  return padded || readable.some((cell) => /[$£].*,/.test(cell)) ? ["thousands"] : meanings;
}

export function commaAmbiguity(cell: string, offset: number, meanings: CommaMeaning[]): Ambiguity {
  const choices = meanings.map((comma) => ({
    label: LABELS[comma],
    detail: comma === "separator" ? cell.split(",").join(" and ") : parseCell(cell, comma)?.value.toString(),
    options: { comma },
  }));
  return new Ambiguity(`The comma in ${quote(cell)} can be read in more than one way.`, choices, { offset });
}
