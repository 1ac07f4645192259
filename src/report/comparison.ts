import type { Comparison, Estimate } from "../engine";
import { formatModelFree, formatP } from "./checks";
import { formatCutoff, formatEstimate, formatLevel } from "./number";
import { modelName } from "./sentences";
import { alignColumns } from "./text";
import { type Answer, dataLead, warningsOf } from "./verdict";

/** What the two samples are called. */
type Names = readonly [string, string];

export interface Compared {
  names: [string, string];
  /** The model's. */
  label: string;
  /** The quantity's. */
  unit?: string;
  comparison: Comparison;
}

/** Those of each sample. Absent until both have ended. */
type BothChecks = Answer["checks"][] | undefined;

/** "B's median is 1.19 times A's, 1.11 to 1.30", and what follows from it. `unit` is the quantity's. */
export function comparisonSentence(
  { quantity, a, b, ratio, difference }: Comparison,
  unit: string | undefined,
  [first, second]: Names,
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
  return `The difference in ${quantity}, ${second} minus ${first}, is ${estimate} (${region}). ${verdict(difference, 0)}`;
}

/** The name, estimate and interval of each sample's quantity and of the two contrasts. */
export function comparisonRows(
  { a, b, ratio, difference }: Comparison,
  unit: string | undefined,
  [first, second]: Names,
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
function modelFreeComparison({ quantity, a, b }: Comparison, unit: string | undefined, names: Names): string {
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

interface Conclusion {
  /** What to say first. */
  lead: string;
  /** For a quantile, the other of the model's conclusion and the data's own. */
  aside: string;
  /** Whether the model's figures are not to be relied on. */
  doubted: boolean;
  /** The longest texts that the checks may yet put in either place. */
  possible: string[];
}

/** What a comparison shows. The conclusion of a model in doubt is only ever supposed. */
export function conclusionOf({ comparison, unit, names, label }: Compared, checks: BothChecks): Conclusion {
  const own = modelFreeComparison(comparison, unit, names);
  const stated = comparisonSentence(comparison, unit, names);
  const supposed = `If the ${modelName(label)} were right: ${stated}`;
  const ownLeads = [comparison.a, comparison.b].some((estimate, side) => dataLead(estimate, checks?.[side]));
  const doubted = ownLeads || Boolean(checks?.some((found) => found?.check.misfit));
  const modelled = doubted ? supposed : stated;
  const [lead, aside] = ownLeads ? [own, modelled] : [modelled, own];
  return { lead, aside, doubted, possible: [supposed, own].filter(Boolean) };
}

/** `dataUnit` is that of the samples. */
export const comparisonWarnings = ({ names, label }: Compared, checks: BothChecks, dataUnit?: string): string[] =>
  names.flatMap((name, side) =>
    warningsOf({ labels: { label }, checks: checks?.[side] }, dataUnit).map(({ sentence }) => `${name}: ${sentence}`),
  );

export function comparisonAsText(compared: Compared, checks: BothChecks, dataUnit?: string): string {
  const { comparison, unit, names } = compared;
  const { lead, aside } = conclusionOf(compared, checks);
  const header = [
    comparison.quantity,
    "estimate",
    `likelihood interval (${formatCutoff(comparison.difference ?? comparison.a)})`,
  ];
  const table = alignColumns([header, ...comparisonRows(comparison, unit, names)]);
  return [
    [...comparisonWarnings(compared, checks, dataUnit), lead, aside],
    [...table, testSentence(comparison)],
  ]
    .map((lines) => lines.filter(Boolean).join("\n"))
    .join("\n\n");
}
