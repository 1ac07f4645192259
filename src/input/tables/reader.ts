import { Refusal } from "../../refusal";
import { countLines, type Found, lineStart, matchAt } from "../source";
import type { ReadOptions } from "../types";
import { quote } from "../words";
import { type Plan, planOf } from "./assume";
import { EMPTY } from "./fields";
import { Observations } from "./observations";
import { namesOf } from "./roles";
import { Sieve } from "./sieve";
import { MAYBE_SUBTOTAL } from "./summary-labels";
import { columnsOf, type Row, type Table } from "./table";
import { Templates } from "./templates";

/** How many filled lines may be summaries and notes at the end of a grid. */
const LONGEST_FOOTER = 30;

/** Reads a table from one text or from several in turn. */
export class TableReader {
  private readonly plan: Plan;
  private readonly observations: Observations;
  private readonly templates: Templates;
  /** Only a grid has rows that are not data. */
  private readonly sieve?: Sieve;
  private ended = false;
  private end = 0;

  /** Given the `line` where the rows start, positions are lines and not offsets, as a stream needs. */
  constructor(
    private readonly table: Table,
    given: ReadOptions,
    public line?: number,
  ) {
    const { roles, options } = (this.plan = planOf(table, given));
    this.observations = new Observations(table, roles, options);
    this.templates = new Templates(table, roles, this.observations);
    if (table.kind === "grid") this.sieve = new Sieve(table, roles.value, this.observations, options.totals);
    this.observations.collector.skip("line(s) above the table", table.linesAbove);
  }

  /** Reads the rows from `start` on, and returns where the first unfinished one starts. With `more`, text follows. */
  read(text: string, start: number, more = false): number {
    const { table, sieve, templates } = this;
    const limit = more && table.kind !== "records" ? text.lastIndexOf("\n") + 1 : text.length;
    const end = Math.min(limit, table.endOf?.(text, start) ?? limit);
    const footer = sieve ? startOfLastLines(text, end) : limit;
    let subtotal = -1;
    let at = start;
    while (at < limit && !this.ended) {
      if (subtotal < at) subtotal = this.nextSubtotal(text, at);
      if (!sieve?.isWary) {
        at = templates.read(text, at, Math.min(footer, subtotal), this.line);
        if (this.line !== undefined) this.line += templates.lines;
      }
      const row = at < limit ? this.rowAt(text, at) : undefined;
      if (!row || (more && row.end > limit)) break;
      this.take(row, text, at >= footer);
      at = row.end;
      this.ended = row.last === true;
    }
    this.end = Math.min(at, text.length);
    if (!this.ended) return this.end;
    const { collector } = this.observations;
    if (sieve) collector.skip("line(s) below the table", text.slice(at).match(/^.*\S/gm)?.length ?? 0);
    else if (/\[\s*\{/.test(text.slice(at))) collector.skip("later list(s) of records");
    return text.length;
  }

  /** Ends the table. `unread` is what `read` left of the last text, and `position` is where that starts. */
  finish(unread: string, position: number): Found {
    const { table } = this;
    const { roles, unused } = this.plan;
    const { collector } = this.observations;
    const incomplete =
      table.kind === "records" ? "This record is not complete." : "A quotation mark in this row is never closed.";
    if (unread.trim()) throw new Refusal(incomplete, { offset: position });
    this.sieve?.finish();
    const name = table.names[roles.value];
    if (!collector.count && table.names.length > 1)
      throw new Refusal(
        `There are no numbers in ${quote(name)}${roles.only === undefined ? "" : " in the rows that were asked for"}.`,
      );
    const span = this.line === undefined ? { start: table.header?.start ?? table.start, end: this.end } : undefined;
    const isNamed = table.header !== undefined || table.kind !== "grid";
    return {
      collector,
      name: isNamed ? name : table.names.length > 1 ? `column ${name}` : undefined,
      span,
      layout: { columns: columnsOf(table), used: namesOf(table, roles), unused },
    };
  }

  private take(found: Row, text: string, mayBeFooter: boolean): void {
    const row = this.line === undefined ? found : this.inLines(found, text);
    const { observations, sieve } = this;
    if (row.skip === EMPTY) sieve?.noteGap();
    else if (row.skip) observations.collector.skip(row.skip);
    if (row.skip !== undefined || (sieve && !sieve.passes(row, mayBeFooter))) return;
    const entry = observations.add(row);
    if (entry !== "filtered") this.templates.learn(text, found.start, entry);
  }

  /** The start of the next line that may hold a subtotal. */
  private nextSubtotal(text: string, at: number): number {
    const match = this.sieve && this.table.names.length > 1 ? matchAt(MAYBE_SUBTOTAL, text, at) : null;
    return match ? lineStart(text, match.index) : Infinity;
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
    const start = this.line!;
    const lines = countLines(text, row.start, row.end);
    this.line = start + lines;
    const isMultiline = lines > 1 || (lines > 0 && this.table.kind === "records");
    row.fields.forEach((field) => {
      if (field) field.at = isMultiline ? start + countLines(text, row.start, field.at) : start;
    });
    return { ...row, start };
  }
}

function startOfLastLines(text: string, end: number): number {
  let start = end;
  for (let count = 0; start > 0 && count < LONGEST_FOOTER;) {
    const previous = lineStart(text, start - 1);
    if (/[\p{L}\d]/u.test(text.slice(previous, start))) count++;
    start = previous;
  }
  return start;
}

export function readTable(text: string, table: Table, options: ReadOptions): Found {
  const reader = new TableReader(table, options);
  const end = reader.read(text, table.start);
  return reader.finish(text.slice(end), end);
}
