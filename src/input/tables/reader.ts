import { Refusal } from "../../refusal";
import { countLines, type Found } from "../source";
import type { Companion, ReadOptions } from "../types";
import { isMissing, isNumber, looksNumeric } from "../values/cell";
import { COMMA, DOT } from "../values/decimal";
import { counted, quote } from "../words";
import { planOf } from "./assume";
import { EMPTY } from "./fields";
import { isUnitsRow, isWord, textsOf } from "./header";
import { Observations } from "./observations";
import { PlainRows } from "./plain";
import { namesOf, type Roles } from "./roles";
import { summarises, summaryLabel } from "./summary";
import { cellsOf, columnsOf, type Row, type Table } from "./table";

/** How many rows in a row may be summaries or notes. */
const MOST_HELD = 30;

/** Reads a table from one text or from several in turn, leaving out the rows that are not data. */
export class TableReader {
  private readonly roles: Roles;
  private readonly unused: Companion[];
  private readonly observations: Observations;
  private readonly plain?: PlainRows;
  /** Columns that label the rows: all but a totals row have text there. */
  private readonly labelColumns: number[];
  /** Rows that are summaries or notes if the table ends with them, and data if it goes on. */
  private held: { row: Row; noun: string; label?: string }[] = [];
  private readonly labelsInData = new Set<string>();
  private emptyRows = 0;
  private ended = false;
  private end = 0;

  /** Given the `line` where the rows start, positions are lines and not offsets, as a stream needs. */
  constructor(
    private readonly table: Table,
    given: ReadOptions,
    public line?: number,
  ) {
    const { names, delimiter = " ", sample } = table;
    const { options, roles, unused } = planOf(table, given);
    this.roles = roles;
    this.unused = unused;
    const { collector, commas } = (this.observations = new Observations(table, roles, options));
    this.labelColumns = [...names.keys()].filter(
      (column) => cellsOf(sample, column).filter(isWord).length * 2 > sample.length,
    );
    collector.skip("line(s) above the table", table.linesAbove);
    const read = [roles.value, roles.upper, roles.weights, roles.event, roles.group].filter(
      (role) => role !== undefined,
    );
    const decimalCommas = [...commas.values()].filter((comma) => comma === "decimal").length;
    const hasOneMark = decimalCommas === 0 || (decimalCommas === commas.size && delimiter !== ",");
    if (!roles.only && new Set(read).size === read.length && !" |".includes(delimiter) && hasOneMark)
      this.plain = new PlainRows(
        collector,
        delimiter.charCodeAt(0),
        names.length,
        roles,
        options.oneMeans === "censored" ? 0 : 1,
        decimalCommas ? COMMA : DOT,
      );
  }

  /** Reads the rows from `start` on, and returns where the first unfinished one starts. With `more`, text follows. */
  read(text: string, start: number, more = false): number {
    const limit = more && this.table.kind !== "records" ? text.lastIndexOf("\n") + 1 : text.length;
    const { collector } = this.observations;
    let at = start;
    while (at < limit && !this.ended) {
      if (this.plain && !this.held.length && !this.emptyRows && collector.count) {
        at = this.plain.read(text, at, this.line);
        if (this.line !== undefined) this.line += this.plain.rows;
        if (at >= limit) break;
      }
      const row = this.rowAt(text, at);
      if (!row || (more && row.end > limit)) break;
      at = row.end;
      this.take(this.line === undefined ? row : this.inLines(row, text));
      this.ended = row.last === true;
    }
    this.end = Math.min(at, text.length);
    if (!this.ended) return this.end;
    if (this.table.kind === "grid")
      collector.skip("line(s) below the table", text.slice(at).match(/^.*\S/gm)?.length ?? 0);
    else if (/\[\s*\{/.test(text.slice(at))) collector.skip("later list(s) of records");
    return text.length;
  }

  /** Ends the table. `unread` is what `read` left of the last text, and `position` is where that starts. */
  finish(unread: string, position: number): Found {
    const { table, roles } = this;
    const { collector } = this.observations;
    if (unread.trim())
      throw new Refusal(
        table.kind === "records" ? "This record is not complete." : "A quotation mark in this row is never closed.",
        {
          offset: position,
        },
      );
    for (const { row, noun, label } of this.held) {
      if (label !== undefined && !this.isSummary(row, label)) this.add(row);
      else collector.skip(noun);
    }
    const name = table.names[roles.value];
    if (!collector.count && table.names.length > 1)
      throw new Refusal(
        `There are no numbers in ${quote(name)}${roles.only ? " in the rows that were asked for" : ""}.`,
      );
    const span = this.line === undefined ? { start: table.header?.start ?? table.start, end: this.end } : undefined;
    const isNamed = table.header !== undefined || table.kind !== "grid";
    return {
      collector,
      name: isNamed ? name : table.names.length > 1 ? `column ${name}` : undefined,
      span,
      layout: { columns: columnsOf(table), used: namesOf(table, roles), unused: this.unused },
    };
  }

  private rowAt(text: string, start: number): Row | undefined {
    try {
      return this.table.rowAt(text, start);
    } catch (error) {
      if (error instanceof Refusal && this.line !== undefined)
        error.detail.offset = this.line + countLines(text, start, error.detail.offset ?? start);
      throw error;
    }
  }

  private inLines(row: Row, text: string): Row {
    const line = this.line!;
    const lines = countLines(text, row.start, row.end);
    this.line = line + lines;
    const multiline = lines > 1 || this.table.kind === "records";
    row.fields.forEach((field) => {
      if (field) field.at = multiline && lines ? line + countLines(text, row.start, field.at) : line;
    });
    return { ...row, start: line };
  }

  private take(row: Row): void {
    const { collector } = this.observations;
    if (row.skip === EMPTY) this.emptyRows++;
    else if (row.skip) collector.skip(row.skip);
    if (row.skip !== undefined) return;
    if (this.table.kind === "log" && !row.fields[this.roles.value]) return collector.skip("line(s) without this field");
    if (this.table.kind === "grid" && this.setAside(row)) return;
    this.release();
    collector.skip(EMPTY, collector.count ? this.emptyRows : 0);
    this.emptyRows = 0;
    this.add(row);
  }

  /** Skips or holds a row of a grid that may not be data, and says whether it did. */
  private setAside(row: Row): boolean {
    const { table, roles } = this;
    const { collector } = this.observations;
    const texts = textsOf(row);
    const cell = texts[roles.value] ?? "";
    const skip = (noun: string): true => (collector.skip(noun), true);
    if (table.header && cell && cell === textsOf(table.header)[roles.value] && !looksNumeric(cell))
      return skip("repeated header(s)");
    const onlyFirst = texts.length < table.names.length || table.names.length === 1 || !texts.slice(1).some(Boolean);
    if (!collector.count && !collector.missing && table.header) {
      if (isUnitsRow(row)) return skip("row(s) of units");
      if (!table.names[0] && onlyFirst && !texts.some(looksNumeric)) return true;
    }
    const summary = summaryLabel(row);
    if (summary?.sure) return skip("totals row(s)");
    const isNote =
      onlyFirst &&
      /\p{L}/u.test(texts.join("")) &&
      texts.filter(Boolean).join(" ").includes(" ") &&
      !looksNumeric(cell);
    const unlabelled = this.labelColumns.length > 0 && this.labelColumns.every((column) => !texts[column]);
    if (summary) this.held.push({ row, noun: "summary row(s)", label: summary.label });
    else if (isNote) this.held.push({ row, noun: "note(s) below the table" });
    else if (unlabelled && !isMissing(cell)) {
      this.release();
      this.held.push({ row, noun: "totals row(s)", label: "" });
    } else return false;
    if (this.held.length > MOST_HELD) this.release();
    return true;
  }

  private release(): void {
    if (!this.held.length) return;
    for (const { row, label } of this.held) {
      if (label) this.labelsInData.add(label);
      this.add(row);
    }
    this.held = [];
  }

  private add(row: Row): void {
    const { names, delimiter, kind } = this.table;
    const { length } = row.fields;
    const shifted =
      delimiter === " " ? length !== names.length : row.fields.slice(names.length).some((field) => field?.text);
    if (kind === "grid" && shifted)
      throw new Refusal(
        `This row has ${counted(length, "field(s)")}, but the table has ${counted(names.length, "column(s)")}.`,
        {
          offset: row.start,
        },
      );
    this.observations.add(row);
  }

  private isSummary(row: Row, label: string): boolean {
    const { observations, roles } = this;
    if (this.labelsInData.has(label) || this.held.filter((other) => other.label === label).length > 1) return false;
    const written = row.fields[roles.value]?.text ?? "";
    const value = isNumber(written) ? observations.cell(row, roles.value).value : NaN;
    return summarises(label, value, written, observations.collector.sample().values);
  }
}

export function readTable(text: string, table: Table, options: ReadOptions): Found {
  const reader = new TableReader(table, options);
  const end = reader.read(text, table.start);
  return reader.finish(text.slice(end), end);
}
