import type { Comparison, Estimate } from "../engine";
import { formatModelFree, formatP } from "./checks";
import { formatCutoff, formatEstimate, formatLevel } from "./number";
import { alignColumns } from "./text";

/** What the two samples are called. */
type Names = readonly [string, string];
const LETTERS: Names = ["A", "B"];

/** "B's median is 1.19 times A's, 1.11 to 1.30", and what follows from it. `unit` is the quantity's. */
export function comparisonSentence(
  { quantity, a, b, ratio, difference }: Comparison,
  unit?: string,
  [first, second]: Names = LETTERS,
): string {
  const verdict = ({ interval: [low, high], level }: Estimate, same: number): string =>
    `At ${formatLevel(level)} confidence, ${low > same ? `${second}'s is higher` : high < same ? `${second}'s is lower` : "the data do not show a difference"}.`;
  // A ratio speaks only of positive amounts.
  if (ratio && a.interval[0] > 0 && b.interval[0] > 0 && ratio.estimate < Infinity) {
    const { estimate, region } = formatEstimate(ratio);
    return `${second}'s ${quantity} is ${estimate} times ${first}'s, ${region}. ${verdict(ratio, 1)}`;
  }
  if (!difference) return `The ${quantity} is infinite in both samples, so it cannot be compared.`;
  const { estimate, region } = formatEstimate(difference, { unit });
  return `${second}'s ${quantity} less ${first}'s is ${estimate}, ${region}. ${verdict(difference, 0)}`;
}

/** The name, estimate and interval of each sample's quantity and of the two contrasts. */
export function comparisonRows(
  { a, b, ratio, difference }: Comparison,
  unit?: string,
  [first, second]: Names = LETTERS,
): string[][] {
  const rows: [string, Estimate | null, string | undefined][] = [
    [first, a, unit],
    [second, b, unit],
    [`${second} / ${first}`, ratio, undefined],
    [`${second} − ${first}`, difference, unit],
  ];
  return rows.map(([name, result, unit]) => {
    const { estimate, region } = result ? formatEstimate(result, { unit }) : { estimate: "undefined", region: "" };
    return [name, estimate, region];
  });
}

/** Each sample's own quantile, or nothing if the quantity is not one. */
export function modelFreeComparison({ quantity, a, b }: Comparison, unit: string | undefined, names: Names): string {
  if (!a.empirical || !b.empirical) return "";
  const sides = [a.empirical, b.empirical].map((empirical, side) => {
    const { estimate, region } = formatModelFree(empirical, unit);
    return `${estimate} in ${names[side]} (${region})`;
  });
  return `From the data alone, ${quantity} is ${sides.join(" and ")}.`;
}

export function testSentence({ quantity, test }: Comparison): string {
  return test
    ? `Likelihood-ratio test of an equal ${quantity}: statistic ${Number(test.statistic.toPrecision(3))}, ${formatP(test.p)}.`
    : "";
}

export function comparisonAsText(comparison: Comparison, unit?: string, names: Names = LETTERS): string {
  const header = [
    comparison.quantity,
    "estimate",
    `likelihood interval (${formatCutoff(comparison.difference ?? comparison.a)})`,
  ];
  const table = alignColumns([header, ...comparisonRows(comparison, unit, names)]);
  return [comparisonSentence(comparison, unit, names), "", ...table, testSentence(comparison)].join("\n").trimEnd();
}
