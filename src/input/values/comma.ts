import { Ambiguity } from "../ambiguity";
import type { Choice, CommaMeaning } from "../types";
import { quote } from "../words";
import { parseCell, parseLoosely } from "./cell";

const LABELS: Record<CommaMeaning, string> = {
  thousands: "The comma marks thousands",
  decimal: "The comma is a decimal point",
  separator: "The comma separates values",
};

/** The meanings of the comma under which every one of these cells that can be a number is one. */
export function commaMeanings(cells: string[]): CommaMeaning[] {
  const readable = cells.filter((cell) => parseLoosely(cell));
  const meanings = (["thousands", "decimal"] as const).filter((comma) =>
    readable.every((cell) => parseCell(cell, comma)),
  );
  if (meanings.length < 2) return meanings;
  const isThousands = paddedAmongWhole(readable, /,\d\d0/) ?? readable.find((cell) => /[$£].*,/.test(cell));
  return isThousands ? ["thousands"] : meanings;
}

/** No format writes both 987 and 2,310 for decimals: it would pad the one or trim the other. */
function paddedAmongWhole(cells: string[], padded: RegExp): string | undefined {
  return cells.some((cell) => /^\D*\d{2,3}\D*$/.test(cell)) ? cells.find((cell) => padded.test(cell)) : undefined;
}

/** Asks about `2.310` beside `987`, if every point could mark thousands. */
export function refuseDoubtfulPoint(cells: string[]): void {
  const padded = paddedAmongWhole(cells, /\.\d\d0(?!\d)/);
  const dotted = cells.filter((cell) => /\d\.\d/.test(cell));
  const doubtful = padded ?? dotted.find((cell) => /\.\d{3}\.\d/.test(cell));
  if (doubtful && dotted.every((cell) => parseCell(cell, "decimal"))) throw pointAmbiguity(doubtful);
}

export function pointAmbiguity(cell: string, offset?: number): Ambiguity {
  const choices: Choice[] = [
    { label: "The point marks thousands", options: { comma: "decimal" } },
    { label: "The point is a decimal point", options: { comma: "thousands" } },
  ];
  return new Ambiguity(`The point in ${quote(cell)} may mark thousands.`, choices, { offset });
}

export function commaAmbiguity(cell: string, offset: number, meanings: CommaMeaning[]): Ambiguity {
  const choices = meanings.map((comma) => ({
    label: LABELS[comma],
    detail: comma === "separator" ? cell.split(",").join(" and ") : parseCell(cell, comma)?.value.toString(),
    options: { comma },
  }));
  return new Ambiguity(`The comma in ${quote(cell)} can be read in more than one way.`, choices, { offset });
}
