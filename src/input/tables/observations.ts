import { Refusal } from "../../refusal";
import { Ambiguity } from "../ambiguity";
import type { CommaMeaning, ReadOptions } from "../types";
import { type Cell, isMissing, isNumber, parseCell } from "../values/cell";
import { Collector } from "../values/collector";
import { commaAmbiguity, commaMeanings } from "../values/comma";
import { quote, truncated } from "../words";
import { eventRule, type EventRule } from "./events";
import { normalName, textsOf } from "./header";
import type { Roles } from "./roles";
import { cellsOf, type Field, type Row, type Table } from "./table";

/** Turns the rows of a table into observations. */
export class Observations {
  readonly collector = new Collector();
  /** What a comma means in each numeric column that is read, where that is known. */
  readonly commas = new Map<number, CommaMeaning | undefined>();
  private readonly observed?: EventRule;

  constructor(
    private readonly table: Table,
    private readonly roles: Roles,
    private readonly options: ReadOptions,
  ) {
    for (const column of [roles.value, roles.upper, roles.weights])
      if (column !== undefined) this.commas.set(column, options.comma ?? commaOf(table, column));
    if (roles.event !== undefined)
      this.observed = eventRule(table.names[roles.event], cellsOf(table.sample, roles.event), options);
  }

  add(row: Row): void {
    const { collector, roles } = this;
    const text = (column: number): string => row.fields[column]?.text ?? "";
    if (roles.only && normalName(text(roles.only.column)) !== roles.only.text)
      return collector.skip(`row(s) without ${this.options.only}`);
    const position = row.fields[roles.value]?.at ?? row.start;
    const cell = this.cell(row, roles.value);
    const value = this.inUnit(cell, row, roles.value);
    const upper = roles.upper === undefined ? value : this.inUnit(this.cell(row, roles.upper), row, roles.upper);
    const weight = roles.weights === undefined ? 1 : this.weight(row, roles.weights);
    const unknownEvent = roles.event !== undefined && isMissing(text(roles.event));
    if (roles.upper === undefined && Math.abs(value) === Infinity) this.refuse(row, roles.value, "is infinite");
    if (value > upper) this.refuse(row, roles.value, "is above its upper bound");
    if (!(Number.isFinite(value) || Number.isFinite(upper)) || Number.isNaN(weight) || unknownEvent) {
      collector.missing++;
      return;
    }
    if (roles.upper !== undefined && !(cell.bound && (value === upper || Number.isNaN(upper))))
      collector.pushInterval(Number.isNaN(value) ? -Infinity : value, Number.isNaN(upper) ? Infinity : upper, position);
    else if (roles.event === undefined || this.wasObserved(row, roles.event))
      collector.pushCell(value, cell.bound, position);
    else if (cell.bound === "<" || cell.bound === "≤") this.refuse(row, roles.value, "is marked as right-censored too");
    else collector.pushInterval(value, Infinity, position);
    if (roles.weights !== undefined) collector.weighLast(weight);
    if (roles.group !== undefined) collector.groupLast(text(roles.group) || "(none)");
  }

  cell(row: Row, column: number): Cell {
    const { text, at }: Field = row.fields[column] ?? { text: "", at: row.start };
    const comma = this.commas.get(column);
    const cell = parseCell(text, comma);
    if (cell) return cell;
    if (/^(?:\.{2,3}|…)$/.test(text)) throw new Refusal(truncated(text), { offset: at });
    if (!isNumber(text)) this.refuse(row, column, "is not a number");
    const meanings = commaMeanings([...cellsOf(this.table.sample, column), text]);
    if (comma || !meanings.length) this.refuse(row, column, "does not use points and commas as the other values do");
    if (meanings.length > 1 || meanings[0] === "decimal") throw commaAmbiguity(text, at, meanings);
    return parseCell(text, "thousands")!;
  }

  private inUnit(cell: Cell, row: Row, column: number): number {
    const value = this.collector.inUnit(cell);
    return typeof value === "string" ? this.refuse(row, column, value) : value;
  }

  private weight(row: Row, column: number): number {
    const { value, unit, bound } = this.cell(row, column);
    return value < 0 || value === Infinity || unit || bound ? this.refuse(row, column, "is not a frequency") : value;
  }

  private wasObserved(row: Row, column: number): boolean {
    const observed = this.observed!(row.fields[column]!.text);
    return (
      observed ?? this.refuse(row, column, "does not say whether the event was seen. Use 1 if it was and 0 if not")
    );
  }

  private refuse(row: Row, column: number, problem: string): never {
    const { text, at } = row.fields[column]!;
    throw new Refusal(`${quote(text)} in ${quote(this.table.names[column] || "1")} ${problem}.`, { offset: at });
  }
}

/** What the column's own cells say of the comma, or failing that the rest of the table. */
function commaOf({ sample, delimiter }: Table, column: number): CommaMeaning | undefined {
  const cells = cellsOf(sample, column);
  const own = commaMeanings(cells);
  if (own.length < 2) return cells.some((cell) => cell.includes(",")) ? own[0] : undefined;
  if (!cells.some((cell) => /[.,]/.test(cell)) && delimiter !== ";") return undefined;
  const shared = commaMeanings(sample.flatMap(textsOf).filter((text) => /^-?[\d.,]+$/.test(text)));
  if (shared.length === 1) return shared[0];
  if (delimiter !== ";") return undefined;
  // Spreadsheets separate by semicolons where the comma is the decimal point, and there 30.000 is thirty thousand.
  if (cells.some((cell) => cell.includes(","))) return "decimal";
  const dotted = cells.find((cell) => cell.includes("."));
  if (dotted === undefined) return undefined;
  throw new Ambiguity(`The point in ${quote(dotted)} may mark thousands, as is usual in a file with semicolons.`, [
    { label: "The point marks thousands", options: { comma: "decimal" } },
    { label: "The point is a decimal point", options: { comma: "thousands" } },
  ]);
}
