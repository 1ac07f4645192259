// Tells the rows that sum up a grid, and the notes below it, from its data: by their labels, and by their values.
import { Ambiguity } from "../ambiguity";
import type { ReadOptions } from "../types";
import { isNumber, looksNumeric, parseCell } from "../values/cell";
import { convert } from "../values/units";
import { quote } from "../words";
import { textsOf } from "./header";
import type { Observations } from "./observations";
import { type Block, HAS_TOTAL, labelOf, PLAIN_TOTAL, statisticsFor, SUBTOTAL, sum, SURE } from "./summary-labels";
import type { Row, Table } from "./table";

/** A row that may belong to the footer. */
export interface LateRow {
  row: Row;
  emptyRowsAbove: number;
}

export class Summaries {
  /** The row before was a summary, so the next may be another of any kind. */
  isInSummary = false;
  /** The values read so far, those before the last subtotal, and those that it covered. */
  private seen = { count: 0, total: 0 };
  private closed = this.seen;
  private covered?: Block;
  private readonly labelsInData = new Set<string>();
  /** A total above the data, which is checked once they are read. */
  private topTotal?: Row;

  constructor(
    private readonly table: Table,
    private readonly column: number,
    private readonly observations: Observations,
    private readonly choice: ReadOptions["totals"],
  ) {}

  private get all(): Block {
    const { values } = this.observations.collector.sample();
    let { total } = this.seen;
    for (let i = this.seen.count; i < values.length; i++) total += values[i];
    this.seen = { count: values.length, total };
    return { values, total };
  }

  /** Whether a row that data may follow is a summary, which is then counted. */
  skipsAmongData(row: Row): boolean {
    const mayBe =
      this.isInSummary || row.fields.some((field) => field && field.text.length > 1 && SUBTOTAL.test(field.text));
    const label = mayBe ? labelOf(row) : undefined;
    this.isInSummary = label !== undefined && !this.labelsInData.has(label) && this.isSubtotal(row, label);
    if (this.isInSummary) this.count(row);
    else if (label !== undefined) this.labelsInData.add(label);
    return this.isInSummary;
  }

  private isSubtotal(row: Row, label: string): boolean {
    const { all, closed } = this;
    const latest = { values: all.values.subarray(closed.count), total: all.total - closed.total };
    const block = latest.values.length ? latest : (this.covered ?? latest);
    const isProven = this.proves(row, label, block);
    if (isProven) [this.closed, this.covered] = [this.seen, block];
    if (isProven || (this.isInSummary && SURE.test(label))) return true;
    // "Total" may as well be a company, or a kind of eclipse.
    if (!PLAIN_TOTAL.test(label) || textsOf(row).find(Boolean) !== label) return false;
    if (!isNumber(this.cellOf(row)) || this.holds(row, label, all)) return true;
    if (all.values.length || this.topTotal || this.choice)
      return this.settle(row, "is labelled as a total, but is not the sum of the values above it");
    this.topTotal = row;
    return true;
  }

  /** Whether these rows, which end the table, are all summaries and notes. They are then counted. */
  skipsFooter(rows: LateRow[]): boolean {
    const isNoData = (late: LateRow): boolean => this.isNote(late) || this.isSummary(late.row, rows);
    const [first, ...others] = rows;
    if (!isNoData(first)) {
      if (!others.every(isNoData) || !this.isUnlabelledTotal(first)) return false;
    } else {
      const unknown = others.findIndex((late) => !isNoData(late));
      if (unknown >= 0 && !this.goesOnWithStatistics(rows, unknown + 1)) return false;
    }
    for (const late of rows) {
      if (this.isNote(late)) this.observations.collector.skip("note(s) below the table");
      else this.count(late.row);
    }
    return true;
  }

  checkTopTotal(): void {
    if (this.topTotal && !this.holds(this.topTotal, "total", this.all))
      this.settle(this.topTotal, "is labelled as a total, but is not the sum of the values below it");
  }

  private isNote({ row, emptyRowsAbove }: LateRow): boolean {
    const texts = textsOf(row);
    const words = texts.filter(Boolean).join(" ");
    const fillsOneCell = texts.length < this.table.names.length || !texts.slice(1).some(Boolean);
    const isProse = fillsOneCell || (emptyRowsAbove > 0 && /:\s|\s\S+\s/.test(texts[0]));
    return isProse && /\p{L}/u.test(words) && words.includes(" ") && !looksNumeric(this.cellOf(row));
  }

  private isSummary(row: Row, footer: LateRow[]): boolean {
    const label = labelOf(row);
    if (label === undefined || this.labelsInData.has(label)) return false;
    const hasLabel = (other: Row): boolean => textsOf(other).includes(label);
    const isRepeated = [this.table.sample, footer.map((late) => late.row)].some(
      (rows) => rows.filter(hasLabel).length > 1,
    );
    return !isRepeated && (SURE.test(label) || !isNumber(this.cellOf(row)) || this.holds(row, label, this.all));
  }

  /** After the `known` summaries of the whole table come, most likely, statistics with labels that are not known here. */
  private goesOnWithStatistics(rows: LateRow[], known: number): boolean {
    const [{ row, emptyRowsAbove }] = rows;
    const label = labelOf(row);
    if (!label || this.covered || !(known > 1 || this.proves(row, label, this.all))) return false;
    if (rows.slice(known).some((late) => SUBTOTAL.test(labelOf(late.row) ?? ""))) return false;
    return emptyRowsAbove > 0 || this.settle(rows[known].row, "follows a summary of the table, and may be another");
  }

  /** The sum of the values above, under a label in any language, or under none. */
  private isUnlabelledTotal({ row, emptyRowsAbove }: LateRow): boolean {
    const { table } = this;
    const { values, total } = this.all;
    const { value, decimals } = this.numberIn(row);
    if (!value || !(Math.abs(total - value) <= 0.5 * 10 ** -decimals) || values.length < 2) return false;
    if (this.observations.collector.sample().weights) return false;
    const isUsuallyFilled = (column: number): boolean =>
      table.sample.filter(({ fields }) => fields[column]?.text).length * 2 > table.sample.length;
    const labelColumn = table.names.findIndex((_, column) => column !== this.column && isUsuallyFilled(column));
    if (labelColumn >= 0 && !row.fields[labelColumn]?.text) return true;
    // Values of both signs add up to something like themselves, so one of them may match by chance.
    // So may one of a few short values without a label.
    const isTelling =
      /\p{L}/u.test(row.fields[labelColumn]?.text ?? "") || values.length > 5 || value * 10 ** decimals >= 100;
    const isStriking =
      values.length > 2 && this.isStriking(row) && !values.includes(value) && values.every((x) => x >= 0);
    return (
      isStriking &&
      table.header !== undefined &&
      (emptyRowsAbove > 0 ||
        (isTelling && this.settle(row, "is the sum of the values above it, and may be their total")))
    );
  }

  /** Whether the row's value is what its label says of these values, as far as it is written out. */
  private holds(row: Row, label: string, block: Block, fewest = 2): boolean {
    const { length } = block.values;
    if (length < fewest) return false;
    const { value, decimals } = this.numberIn(row);
    // The values may have been rounded too, after they were added up.
    const rounding = 0.5 * 10 ** -decimals + 1e-4 * Math.abs(value);
    const drift = decimals ? 1 + Math.sqrt(length) : 1;
    return statisticsFor(label).some(
      (statistic) => Math.abs(statistic(block)! - value) <= rounding * (statistic === sum ? drift : 1),
    );
  }

  /** Among small counts, one is often the sum or the mean of others. */
  private isStriking(row: Row): boolean {
    const { value, decimals } = this.numberIn(row);
    return Math.abs(value) * 10 ** decimals >= 10;
  }

  /** Whether the label and the value together leave no doubt. "Average" may be a rating. */
  private proves(row: Row, label: string, block: Block): boolean {
    const isTelling =
      SURE.test(label) || HAS_TOTAL.test(label) || this.isInSummary || (SUBTOTAL.test(label) && this.isStriking(row));
    // Only a subtotal that names its group covers a single value.
    return isTelling && this.holds(row, label, block, HAS_TOTAL.test(label) && !PLAIN_TOTAL.test(label) ? 1 : 2);
  }

  private cellOf(row: Row): string {
    return row.fields[this.column]?.text ?? "";
  }

  /** NaN if there is none. */
  private numberIn(row: Row): { value: number; decimals: number } {
    const { commas, collector } = this.observations;
    const comma = commas.get(this.column) ?? "thousands";
    const text = this.cellOf(row);
    const { value = NaN, unit } = parseCell(text, comma) ?? {};
    const decimals = (comma === "decimal" ? /,(\d+)/ : /\.(\d+)/).exec(text)?.[1].length ?? 0;
    return { value: unit && collector.unit ? (convert(value, unit, collector.unit) ?? NaN) : value, decimals };
  }

  private count(row: Row): void {
    const label = labelOf(row);
    const isTotal = label === undefined ? !this.isInSummary : HAS_TOTAL.test(label);
    this.observations.collector.skip(isTotal ? "totals row(s)" : "summary row(s)");
    this.isInSummary = true;
  }

  /** Whether the user has said that a doubtful row is a summary. */
  private settle(row: Row, doubt: string): boolean {
    if (this.choice) return this.choice === "skip";
    throw new Ambiguity(
      `${quote(this.cellOf(row))} ${doubt}.`,
      [
        { label: "Leave such rows out", options: { totals: "skip" } },
        { label: "Such rows are data", options: { totals: "keep" } },
      ],
      { offset: row.fields[this.column]?.at ?? row.start },
    );
  }
}
