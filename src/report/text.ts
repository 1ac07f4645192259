import type { Estimate, Fit } from "../engine/results";
import { formatCount, formatCutoff, formatEstimate, formatK, formatLevel, formatLogLikelihood } from "./number";
import { fixedNote } from "./sentences";

export interface FitLabels {
  /** The model's name for people. */
  label: string;
  /** How many observations are censored. */
  censored?: number;
  /** The unit of each parameter and quantity that has one, by its name. */
  units?: Record<string, string | undefined>;
}

/** The free parameters, then the quantities. A quantity that is also a parameter comes once. */
export const estimatesOf = (fit: Fit): [name: string, Estimate][] =>
  Object.entries({ ...fit.parameters, ...fit.quantities });

/** "n = 24, 15 censored". */
export const sizeNote = ({ n }: Fit, { censored }: FitLabels): string =>
  `n = ${formatCount(n)}${censored ? `, ${formatCount(censored)} censored` : ""}`;

/** "Weibull · n = 24, 15 censored". */
export const fitHeading = (fit: Fit, labels: FitLabels): string => `${labels.label} · ${sizeNote(fit, labels)}`;

/** The level and k of one estimate, where they differ from those of the fit. */
export function ownCutoff(estimate: Estimate, fit: Fit): string {
  if (formatLevel(estimate.level) !== formatLevel(fit.level)) return formatCutoff(estimate);
  return formatK(estimate.k) === formatK(fit.k) ? "" : `k = ${formatK(estimate.k)}`;
}

/** Rows of cells as lines, each column padded to its widest cell. */
export function alignColumns(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join("   ")
      .trimEnd(),
  );
}

/** A fit as a plain-text table, with no final newline. */
export function fitAsText(fit: Fit, labels: FitLabels): string {
  const rows = estimatesOf(fit).map(([name, estimate]) => {
    const text = formatEstimate(estimate, { unit: labels.units?.[name] });
    return [name, text.estimate, text.standardError || "none", text.region, ownCutoff(estimate, fit)];
  });
  return [
    fitHeading(fit, labels),
    ...alignColumns([["", "estimate", "std. error", `likelihood interval (${formatCutoff(fit)})`, ""], ...rows]),
    fixedNote(fit),
    `Log-likelihood: ${formatLogLikelihood(fit.logLikelihood)}`,
    fit.explanation,
  ]
    .filter(Boolean)
    .join("\n");
}

/** The one estimate to lead with: the quantity asked for last, else the mean, else the first parameter. */
export function headlineOf({ parameters, quantities = {} }: Fit): [name: string, Estimate] | undefined {
  const all = Object.entries(parameters);
  return Object.entries(quantities).at(-1) ?? all.find(([name]) => name === "mean") ?? all.at(0);
}
