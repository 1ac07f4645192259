// What to lead with, and what to warn of, wherever an estimate appears.
import type { Check, Dependence, Estimate, Fit } from "../engine";
import { dependenceSentence, formatModelFree, misfitSentence, modelFreeLine } from "./checks";
import { type EstimateText, formatEstimate, formatLevel } from "./number";
import { estimateSentence, rivalsNote } from "./sentences";
import { type FitLabels, estimatesOf, fitAsText, headlineOf, ownCutoff } from "./text";

/** A fit with what is known of its soundness. */
export interface Answer {
  fit: Fit;
  labels: FitLabels;
  /** Absent until the bootstrap has ended. */
  checks?: { check: Check; dependence?: Dependence };
  /** The models that tie with this one, if it was chosen as the best. */
  tied?: string[];
}

/**
 * Whether the data's own quantile comes before the model's: when the model misfits and, until that is known, whenever
 * it lies outside the model's interval. One that censoring hides has nothing to lead with.
 */
export function dataLead({ empirical, interval: [low, high] }: Estimate, checks: Answer["checks"]): boolean {
  if (!empirical || !Number.isFinite(empirical.estimate)) return false;
  return checks ? checks.check.misfit : empirical.estimate < low || empirical.estimate > high;
}

export const DOUBTED = "the model does not fit";

export interface AnswerRow extends Pick<EstimateText, "estimate" | "region"> {
  name: string;
  /** Its own cutoff, or why not to rely on it. */
  note: string;
  /** It stands beside a figure that is to be trusted more. */
  secondary: boolean;
  /** The checks may yet give it a note. */
  canBeDoubted?: boolean;
}

/** The rows of one estimate: the model's and, for a quantile, the data's own, with the one to trust first. */
export function rowsOf(name: string, estimate: Estimate, { fit, labels, checks }: Answer): AnswerRow[] {
  const unit = labels.units?.[name];
  const secondary = dataLead(estimate, checks);
  const doubt = checks ? DOUBTED : "if the model fits";
  const note = secondary ? doubt : ownCutoff(estimate, fit);
  const modelled = {
    name,
    ...formatEstimate(estimate, { unit }),
    note,
    secondary,
    canBeDoubted: Boolean(estimate.empirical),
  };
  if (!estimate.empirical) return [modelled];
  const text = formatModelFree(estimate.empirical, unit);
  const own = { name: `${name}, data alone`, ...text, note: "", secondary: !secondary };
  return secondary ? [own, modelled] : [modelled, own];
}

export const answerRows = (answer: Answer): AnswerRow[] =>
  estimatesOf(answer.fit).flatMap(([name, estimate]) => rowsOf(name, estimate, answer));

function modelFreeSentence(name: string, { empirical, level }: Estimate, unit?: string): string {
  const { estimate, region } = formatModelFree(empirical!, unit);
  const bounded = empirical!.interval.some(Number.isFinite);
  return `From the data alone, ${name} is ${estimate}${bounded ? ` (${region} at ${formatLevel(level)} confidence)` : `, ${region}`}.`;
}

/** One estimate in plain words, from the source that is to be trusted. */
export const leadSentence = (name: string, estimate: Estimate, answer: Answer): string =>
  leadSentences(name, estimate, answer)[dataLead(estimate, answer.checks) ? 1 : 0];

/** The model's and, for a quantile, the data's own. */
export function leadSentences(name: string, estimate: Estimate, { labels }: Answer): string[] {
  const writers = estimate.empirical ? [estimateSentence, modelFreeSentence] : [estimateSentence];
  return writers.map((write) => write(name, estimate, labels.units?.[name]));
}

interface Warning {
  /** In two or three words. */
  title: string;
  sentence: string;
}

/** What the check of the fit found and, if that is a misfit, which models to try. */
function fitSentence({ labels, tied = [] }: Omit<Answer, "fit">, check: Check, unit?: string): string {
  const advice = check.misfit && tied.length > 0 ? ` ${rivalsNote(tied)}.` : "";
  return misfitSentence(labels.label, check, unit) + advice;
}

/** `unit` is that of the data. */
export function warningsOf(answer: Omit<Answer, "fit">, unit?: string): Warning[] {
  if (!answer.checks) return [];
  const { check, dependence } = answer.checks;
  return [
    ...(check.misfit ? [{ title: "poor fit", sentence: fitSentence(answer, check, unit) }] : []),
    ...(dependence ? [{ title: "not independent", sentence: dependenceSentence(dependence) }] : []),
  ];
}

/** The headline in one short line. Its level goes without saying only if it is `usualLevel`. */
export function answerInBrief(answer: Answer, usualLevel: number): string {
  const { label } = answer.labels;
  const headline = headlineOf(answer.fit);
  if (!headline) return label;
  const [{ name, estimate, region }] = rowsOf(...headline, answer);
  const level = formatLevel(headline[1].level);
  return `${label}: ${name} ${estimate} (${region}${level === formatLevel(usualLevel) ? "" : ` at ${level}`})`;
}

/** Each quantile as the data alone give it. */
export function modelFreeLines(fit: Fit, check: Check | undefined, unit?: string): string[] {
  return estimatesOf(fit).flatMap(([name, { empirical }]) => {
    const advice = check?.misfit ? " Trust this over the model's." : "";
    return empirical ? [modelFreeLine(name, empirical, unit) + advice] : [];
  });
}

/** A fit as plain text. When the model is wrong, that and the figures that do not rest on it come first. */
export function answerAsText(answer: Answer, unit?: string): string {
  const { fit, labels, checks } = answer;
  const { check, dependence } = checks ?? {};
  const verdict = check ? fitSentence(answer, check, unit) : "The fit could not be checked.";
  const modelFree = modelFreeLines(fit, check, unit);
  const table = [fitAsText(fit, labels)];
  const paragraphs = check?.misfit ? [[verdict, ...modelFree], table] : [table, [...modelFree, verdict]];
  if (dependence) paragraphs.push([dependenceSentence(dependence)]);
  return paragraphs.map((lines) => lines.join("\n")).join("\n\n");
}
