import type { FiniteAnalysis, FiniteRegion } from "../engine/finite";
import { listOf } from "./sentences";
import { alignColumns } from "./text";

export const setText = (members: string[]): string => `{${members.join(", ")}}`;

/** "♥ > ♠ = ♣ > ♦". */
export const orderingText = (ordering: string[][]): string => ordering.map((tie) => tie.join(" = ")).join(" > ");

/** "3/8 < k ≤ 3/4". */
export function kRangeText({ k, kAbove }: FiniteRegion): string {
  if (kAbove) return `${kAbove.text} < k ≤ ${k.text}`;
  return k.text === "0" ? "k = 0" : `k ≤ ${k.text}`;
}

export function estimatesText([estimates]: string[][]): string {
  if (estimates.length === 1) return `The maximum-likelihood estimate is ${estimates[0]}.`;
  return `${listOf(estimates)} tie exactly: each is a maximum-likelihood estimate.`;
}

export const PROFILE_NOTE =
  "Each group has the likelihood of its best row. This profile is one choice among several: summing or averaging the rows can give another order.";

export function finiteAsText({ likelihoods, ordering, regions }: FiniteAnalysis, grouped: boolean): string {
  return [
    ...alignColumns([
      ["", "likelihood", "relative"],
      ...likelihoods.map(({ label, likelihood, relative }) => [label, likelihood.text, relative.text]),
    ]),
    "",
    estimatesText(ordering),
    `Ordering: ${orderingText(ordering)}`,
    ...(grouped ? [PROFILE_NOTE] : []),
    "",
    ...alignColumns([
      ["cutoff k", "likelihood at least", "region"],
      ...regions.map((region) => [kRangeText(region), region.likelihood.text, setText(region.members)]),
    ]),
  ].join("\n");
}
