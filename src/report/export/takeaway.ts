// Everything that an export says about a fit, so that no format can leave a warning out.
import type { CheckedFit, Fitted } from "../../engine";
import type { Layout, Reading } from "../../input";
import { dependenceSentence, misfitSentence } from "../checks";
import { labelsOf } from "../labels";
import { formatCutoff, formatEstimate, formatLogLikelihood } from "../number";
import { type HowRead, readAs, readingNote } from "../reading";
import { fixedNote, leftOutNote } from "../sentences";
import { estimatesOf, fitHeading, type FitLabels, ownCutoff } from "../text";
import { modelFreeLines } from "../verdict";

export interface Takeaway {
  fitted: Fitted;
  fit: CheckedFit;
  labels: FitLabels;
  /** The data's name and unit. */
  name?: string;
  unit?: string;
  /** The columns by role, the one group that was kept, and all that went into the sample in words. */
  read: { columns?: Layout["used"]; group?: string; notes: string[]; missing: number; skipped: string[] };
  /** What must be read before the estimates. */
  warnings: string[];
  /** What goes after them. */
  notes: string[];
}

const present = (lines: (string | false | undefined)[]): string[] => lines.filter((line) => Boolean(line)) as string[];

export function takeawayOf(
  fitted: Fitted,
  fit: CheckedFit,
  reading: Pick<Reading, "name" | "unit" | "missing" | "skipped"> & HowRead,
): Takeaway {
  const { name, unit, layout, group, missing, skipped } = reading;
  const read = { columns: layout?.used, group, notes: readAs(reading), missing, skipped };
  const { label, specification, use } = fitted.model;
  const { misfit } = fit.check;
  const verdict = [misfitSentence(label, fit.check, unit), ...modelFreeLines(fit, fit.check, unit)];
  const { resolution } = fitted.data.sample;
  return {
    fitted,
    fit,
    labels: labelsOf(fitted, fit, unit),
    name,
    unit,
    read,
    warnings: present([...(misfit ? verdict : []), fit.dependence && dependenceSentence(fit.dependence)]),
    notes: present([
      specification && `Log-density: ${use}.`,
      fit.fixed && `${fixedNote(fit)}.`,
      resolution !== undefined && `The values were taken as rounded to the nearest ${resolution}.`,
      fit.explanation,
      ...(misfit ? [] : verdict),
      readingNote(read.notes),
      leftOutNote(reading),
    ]),
  };
}

/** "hours: Weibull · n = 24". */
export const titleOf = ({ name, fit, labels }: Takeaway): string => present([name, fitHeading(fit, labels)]).join(": ");

/** The table of estimates, header first. */
export function tableOf({ fit, labels }: Takeaway): string[][] {
  const rows = estimatesOf(fit).map(([name, estimate]) => {
    const text = formatEstimate(estimate, { unit: labels.units?.[name] });
    const own = ownCutoff(estimate, fit);
    return [name, text.estimate, text.standardError || "none", own ? `${text.region} (${own})` : text.region];
  });
  return [["", "Estimate", "Standard error", `Likelihood interval (${formatCutoff(fit)})`], ...rows];
}

export const logLikelihoodNote = ({ fit }: Takeaway): string =>
  `Log-likelihood: ${formatLogLikelihood(fit.logLikelihood)}.`;
