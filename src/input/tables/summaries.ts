// Tells the rows that sum up a grid, and the notes below it, from its data: by their labels, and by their values.
import { deviation, max, median, min, variance } from "d3-array";
import { Ambiguity } from "../ambiguity";
import type { ReadOptions } from "../types";
import { isNumber, looksNumeric, parseCell } from "../values/cell";
import { convert } from "../values/units";
import { quote } from "../words";
import { isWord, textsOf } from "./header";
import type { Observations } from "./observations";
import type { Row, Table } from "./table";

const TOTAL = String.raw`(?:grand |sub-?)?total(?:s|e|t|es)?|totaal|sum(?:me|ma|a)?|somme|soma|(?:gesamt)?ergebnis|gesamt|insgesamt|razem|celkem|итого?|всего|合計|合计|総計|总计|합계`;
const MEAN = "mean|average|avg|mittelwert|moyenne|promedio|média|gemiddelde|среднее|平均";

const anywhere = (words: string): RegExp => new RegExp(String.raw`(?<![\p{L}\d_])(?:${words})(?![\p{L}\d_])`, "iu");
const leading = (words: string): RegExp => new RegExp(String.raw`^(?:${words})(?![\p{L}\d_])`, "iu");

/** Global: a row with this needs a closer look, wherever it is. */
export const MAYBE_SUBTOTAL = new RegExp(String.raw`(?:${TOTAL}|${MEAN})(?!\w)`, "gi");
const SUBTOTAL = anywhere(`${TOTAL}|${MEAN}`);
const HAS_TOTAL = anywhere(TOTAL);
const PLAIN_TOTAL = new RegExp(String.raw`^(?:${TOTAL})(?: ?:| \(.*\))?$`, "i");
/** At the end of a table these are no data. Others can be: a rating, South Dakota, minutes, or Max. */
const SURE = new RegExp(
  String.raw`^(?:(?:${TOTAL})\b.{0,30}|(?:(?!average)(?:${MEAN})|median|variance|std\.? ?(?:dev(?:iation)?)?|stdev|standard deviation)[.:]?)$`,
  "i",
);

type Statistic = (values: Float64Array) => number | undefined;

/** A plain loop: the last row of every table is compared with this. */
function sum(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

const mean: Statistic = (values) => sum(values) / values.length;

/** What a summary with each label may hold. Under a total, a column of rates has its mean. */
const STATISTICS: [RegExp, Statistic[]][] = [
  [HAS_TOTAL, [sum, mean]],
  [anywhere(MEAN), [mean]],
  [leading("overall|all"), [sum, mean]],
  [leading("median"), [median]],
  [leading(String.raw`s\.?d|std|stdev|standard dev\w*`), [deviation]],
  [leading("var|variance"), [variance]],
  [leading("sem?|std|standard error"), [(values) => deviation(values)! / Math.sqrt(values.length)]],
  [leading("min|minimum"), [min]],
  [leading("max|maximum"), [max]],
  [leading("n|count"), [(values) => values.length]],
];

const labelOf = (row: Row): string | undefined =>
  textsOf(row).find((text) => text.length < 80 && STATISTICS.some(([label]) => label.test(text)) && isWord(text));

/** A row that may belong to the footer. */
export interface LateRow {
  row: Row;
  emptyRowsAbove: number;
}

export class Summaries {
  /** The row before was a summary, so the next may be another of any kind. */
  isInSummary = false;
  /** The indices of the values that the last summary covered. */
  private block = { start: 0, end: 0 };
  private readonly labelsInData = new Set<string>();
  /** A total above the data, which is checked once they are read. */
  private topTotal?: Row;

  constructor(
    private readonly table: Table,
    private readonly column: number,
    private readonly observations: Observations,
    private readonly choice: ReadOptions["totals"],
  ) {}

  private get values(): Float64Array {
    return this.observations.collector.sample().values;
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
    const { values, block } = this;
    const since = values.length > block.end ? { start: block.end, end: values.length } : block;
    const isTotal = PLAIN_TOTAL.test(label);
    const isProven = this.holds(row, label, values.subarray(since.start), HAS_TOTAL.test(label) && !isTotal ? 1 : 2);
    if (isProven) this.block = since;
    if (isProven || (this.isInSummary && SURE.test(label))) return true;
    // "Total" may as well be a company, or a kind of eclipse.
    if (!isTotal || textsOf(row).find(Boolean) !== label) return false;
    if (!isNumber(this.cellOf(row)) || this.holds(row, label, values)) return true;
    if (values.length || this.topTotal || this.choice)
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
      if (unknown >= 0 && !this.goesOnWithStatistics(first, others.slice(unknown))) return false;
    }
    for (const late of rows) {
      if (this.isNote(late)) this.observations.collector.skip("note(s) below the table");
      else this.count(late.row);
    }
    return true;
  }

  checkTopTotal(): void {
    if (this.topTotal && !this.holds(this.topTotal, "total", this.values))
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
    return !isRepeated && (SURE.test(label) || !isNumber(this.cellOf(row)) || this.holds(row, label, this.values));
  }

  /** After the mean of the whole table come, most likely, statistics with labels that are not known here. */
  private goesOnWithStatistics({ row, emptyRowsAbove }: LateRow, rest: LateRow[]): boolean {
    const label = labelOf(row);
    if (!label || !SUBTOTAL.test(label) || this.block.end || !this.holds(row, label, this.values)) return false;
    if (rest.some((late) => SUBTOTAL.test(labelOf(late.row) ?? ""))) return false;
    return emptyRowsAbove > 0 || this.settle(rest[0].row, "follows a summary of the table, and may be another");
  }

  /** The sum of the values above, under a label in any language, or under none. */
  private isUnlabelledTotal({ row, emptyRowsAbove }: LateRow): boolean {
    const { values, table } = this;
    const { value, decimals } = this.numberIn(row);
    if (!value || Math.abs(sum(values) - value) > 0.5 * 10 ** -decimals || values.length < 2) return false;
    const isUsuallyFilled = (column: number): boolean =>
      table.sample.filter(({ fields }) => fields[column]?.text).length * 2 > table.sample.length;
    if (textsOf(row).some((text, column) => !text && isUsuallyFilled(column))) return true;
    // Among a few small counts, one is often the sum of the others.
    const isStriking = values.length > 2 && Math.abs(value) * 10 ** decimals >= 10 && !values.includes(value);
    return (
      isStriking &&
      table.header !== undefined &&
      (emptyRowsAbove > 0 || this.settle(row, "is the sum of the values above it, and may be their total"))
    );
  }

  /** Whether the row's value is what its label says of these values, as far as it is written out. */
  private holds(row: Row, label: string, values: Float64Array, fewest = 2): boolean {
    if (values.length < fewest) return false;
    const { value, decimals } = this.numberIn(row);
    // The values may have been rounded too, after they were added up.
    const rounding = 0.5 * 10 ** -decimals + 1e-4 * Math.abs(value);
    const tolerance = (statistic: Statistic): number =>
      (statistic === sum && decimals ? 1 + Math.sqrt(values.length) : 1) * rounding;
    const statistics = STATISTICS.flatMap(([pattern, meanings]) => (pattern.test(label) ? meanings : []));
    return statistics.some((statistic) => Math.abs(statistic(values)! - value) <= tolerance(statistic));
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
