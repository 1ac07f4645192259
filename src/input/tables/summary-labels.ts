// The labels of rows that sum up a table, and the statistics that they stand for.
import { deviation, max, median, min, variance } from "d3-array";
import { isWord, textsOf } from "./header";
import type { Row } from "./table";

const TOTAL = String.raw`(?:grand |sub-?)?total(?:s|e|t|es)?|totaal|sum(?:me|ma|a)?|somme|soma|(?:gesamt)?ergebnis|gesamt|insgesamt|razem|celkem|итого?|всего|合計|合计|総計|总计|합계`;
const MEAN = "mean|average|avg|mittelwert|moyenne|promedio|média|gemiddelde|среднее|平均";

const anywhere = (words: string): RegExp => new RegExp(String.raw`(?<![\p{L}\d_])(?:${words})(?![\p{L}\d_])`, "iu");
const leading = (words: string): RegExp => new RegExp(String.raw`^(?:${words})(?![\p{L}\d_])`, "iu");

/** Global: a row with this needs a closer look, wherever it is. */
export const MAYBE_SUBTOTAL = new RegExp(String.raw`(?:${TOTAL}|${MEAN})(?!\w)`, "gi");
export const SUBTOTAL = anywhere(`${TOTAL}|${MEAN}`);
export const HAS_TOTAL = anywhere(TOTAL);
export const PLAIN_TOTAL = new RegExp(String.raw`^(?:${TOTAL})(?: ?:| \(.*\))?$`, "i");
/** At the end of a table these are no data. Others can be: a rating, South Dakota, minutes, or Max. */
export const SURE = new RegExp(
  String.raw`^(?:(?:${TOTAL})\b.{0,30}|(?:(?!average)(?:${MEAN})|median|variance|std\.? ?(?:dev(?:iation)?)?|stdev|standard deviation)[.:]?)$`,
  "i",
);

/** Some of a column's values. Their sum is kept running, since many rows may be compared with it. */
export interface Block {
  values: Float64Array;
  total: number;
}

type Statistic = (block: Block) => number | undefined;

export const sum: Statistic = ({ total }) => total;
const mean: Statistic = ({ values, total }) => total / values.length;

/** What a summary with each label may hold. Under a total, a column of rates has its mean. */
const STATISTICS: [RegExp, Statistic[]][] = [
  [HAS_TOTAL, [sum, mean]],
  [anywhere(MEAN), [mean]],
  [leading("overall|all"), [sum, mean]],
  [leading("median"), [({ values }) => median(values)]],
  [leading(String.raw`s\.?d|std|stdev|standard dev\w*`), [({ values }) => deviation(values)]],
  [leading("var|variance"), [({ values }) => variance(values)]],
  [leading("sem?|std|standard error"), [({ values }) => deviation(values)! / Math.sqrt(values.length)]],
  [leading("min|minimum"), [({ values }) => min(values)]],
  [leading("max|maximum"), [({ values }) => max(values)]],
  [leading("n|count"), [({ values }) => values.length]],
];

export const labelOf = (row: Row): string | undefined =>
  textsOf(row).find((text) => text.length < 80 && STATISTICS.some(([label]) => label.test(text)) && isWord(text));

export function statisticsFor(label: string): Statistic[] {
  return STATISTICS.flatMap(([pattern, meanings]) => (pattern.test(label) ? meanings : []));
}
