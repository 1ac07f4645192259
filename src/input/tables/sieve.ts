import { Refusal } from "../../refusal";
import type { ReadOptions } from "../types";
import { isNumber, looksNumeric } from "../values/cell";
import { counted } from "../words";
import { EMPTY } from "./fields";
import { isUnitsRow, isWord, textsOf } from "./header";
import type { Observations } from "./observations";
import { type LateRow, Summaries } from "./summaries";
import { cellsOf, type Row, type Table } from "./table";

/** A footer is short, even if it runs over several texts. */
const MOST_HELD = 100;

/** Keeps the rows of a grid that are not data out of the sample, and refuses those whose cells have slipped. */
export class Sieve {
  private readonly summaries: Summaries;
  /** Rows that may be the footer, until the table goes on or ends. */
  private readonly held: LateRow[] = [];
  private emptyRows = 0;
  private readonly columnsOfWords: number[];

  constructor(
    private readonly table: Table,
    private readonly column: number,
    private readonly observations: Observations,
    totals: ReadOptions["totals"],
  ) {
    const { names, sample } = table;
    this.summaries = new Summaries(table, column, observations, totals);
    const full = sample.filter(({ fields }) => fields.length >= names.length);
    this.columnsOfWords = [...names.keys()].filter(
      (i) => full.length > 0 && cellsOf(full, i).filter(isWord).length === full.length,
    );
  }

  /** Whether the next row has to be seen here, however plain it looks. */
  get isWary(): boolean {
    return this.held.length > 0 || this.emptyRows > 0 || this.summaries.isInSummary;
  }

  noteGap(): void {
    this.emptyRows++;
  }

  /** Whether the row is data, to be added now. One that may be the footer is held, and added later if it is not. */
  passes(row: Row, mayBeFooter: boolean): boolean {
    const late = { row, emptyRowsAbove: this.emptyRows };
    this.emptyRows = 0;
    while (this.held.length > (mayBeFooter ? MOST_HELD : 0)) this.release();
    if (mayBeFooter) this.held.push(late);
    return !mayBeFooter && this.isData(late);
  }

  finish(): void {
    const { held, summaries, observations } = this;
    while (held.length && !(observations.collector.count && summaries.skipsFooter(held))) this.release();
    summaries.checkTopTotal();
  }

  private release(): void {
    const late = this.held.shift()!;
    if (this.isData(late)) this.observations.add(late.row);
  }

  private isData({ row, emptyRowsAbove }: LateRow): boolean {
    const { collector } = this.observations;
    const heading = this.headingIn(row);
    if (heading) collector.skip(heading);
    if (heading !== undefined || (this.observations.wants(row) && this.summaries.skipsAmongData(row))) return false;
    if (collector.count) collector.skip(EMPTY, emptyRowsAbove);
    this.checkWidth(row);
    return true;
  }

  /** What a row that belongs with the header is, as a noun for `counted`; empty if that is not worth saying. */
  private headingIn(row: Row): string | undefined {
    const { header, names } = this.table;
    const { count, missing } = this.observations.collector;
    const cell = row.fields[this.column]?.text;
    if (cell && cell === header?.fields[this.column]?.text && !looksNumeric(cell)) return "repeated header(s)";
    if (!header || count || missing) return undefined;
    if (isUnitsRow(row)) return "row(s) of units";
    // pandas prints the name of the index below the header.
    const texts = textsOf(row);
    const isIndexName = !names[0] && (texts.length < names.length || !texts.slice(1).some(Boolean));
    return isIndexName && !texts.some(looksNumeric) ? "" : undefined;
  }

  private checkWidth({ fields, start }: Row): void {
    const { names, delimiter } = this.table;
    if (fields.length === names.length) return;
    // Empty cells at the end may be left out. A number where words belong shows that another was.
    const hasSlipped =
      fields.length > names.length
        ? fields.slice(names.length).some((field) => field?.text)
        : this.columnsOfWords.some((column) => isNumber(fields[column]?.text ?? ""));
    if (!hasSlipped && delimiter !== " ") return;
    const [has, wanted] = [counted(fields.length, "field(s)"), counted(names.length, "column(s)")];
    throw new Refusal(`This row has ${has}, but the table has ${wanted}.`, { offset: start });
  }
}
