import type { Model } from "../engine";
import type { Estimate, Fit } from "../engine/results";
import { type Place, type Reading } from "../input";
import { formatEstimate, formatExact, formatLevel } from "./number";
import { TYPED } from "./typed";

/** "a, b and c". */
export const listOf = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** More names than this stop being read. */
const MAX_TIES = 3;

const fewOf = (labels: string[]): string[] =>
  labels.length > MAX_TIES ? [...labels.slice(0, MAX_TIES - 1), `${labels.length - MAX_TIES + 1} others`] : labels;

/** "Lognormal and Gamma fit as well", or nothing. */
export const tiesNote = (labels: string[]): string =>
  labels.length > 0 ? `${listOf(fewOf(labels))} ${labels.length === 1 ? "fits" : "fit"} as well` : "";

/** "Worth trying: Lognormal and Gamma", or nothing. It holds whether or not the model fits. */
export const rivalsNote = (labels: string[]): string =>
  labels.length > 0 ? `Worth trying: ${listOf(fewOf(labels))}` : "";

/** "Weibull model". A typed model's name may end in that word already. */
export const modelName = (label: string): string => (/\bmodel$/i.test(label) ? label : `${label} model`);

/** "Fixed: trials = 20", or nothing. */
export function fixedNote({ fixed = {} }: Fit): string {
  const values = Object.entries(fixed).map(([name, value]) => `${name} = ${formatExact(value)}`);
  return values.length > 0 ? `Fixed: ${values.join(", ")}` : "";
}

/** "Left out: 2 missing, 1 title row.", or nothing. */
export function leftOutNote({ missing, skipped }: Pick<Reading, "missing" | "skipped">): string {
  const parts = [...(missing ? [`${missing} missing`] : []), ...skipped];
  return parts.length > 0 ? `Left out: ${parts.join(", ")}.` : "";
}

/** One estimate in plain words. */
export function estimateSentence(name: string, estimate: Estimate, unit?: string): string {
  const text = formatEstimate(estimate, { unit });
  const confidence = `${formatLevel(estimate.level)} confidence`;
  const subject = /^[a-z]{3,}$|^sd$/.test(name) ? `the ${name}` : name;
  return `The best estimate of ${subject} is ${text.estimate}. At ${confidence} it lies in the range ${text.region}.`;
}

/** What is unusual about a region, or nothing. */
export function regionNote(name: string, { region, interval: [lower, upper] }: Estimate): string {
  const open = [lower === -Infinity ? "lower" : "", upper === Infinity ? "upper" : ""].filter(Boolean);
  return [
    region.length > 1 && `The region for ${name} is in ${region.length} pieces: the likelihood has several peaks.`,
    open.length > 0 && `The data set no ${open.join(" or ")} limit on ${name}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** "line 3, column 14", counted from 1. */
export const placeText = ({ line, column }: Place): string =>
  `line ${line + 1}${column === undefined ? "" : `, column ${column + 1}`}`;

export const STATUS_TITLES: Record<Fit["status"], string> = {
  regular: "Regular fit",
  boundary: "Estimate on the boundary",
  nonregular: "Nonregular fit",
};

const KIND_TITLES: Record<Model["kind"], string> = { measurements: "Measurements", counts: "Counts" };

/** The built-in models under a title for each kind, as the pickers list them. */
export const modelGroups = <M extends Pick<Model, "id" | "kind">>(models: M[]): { title: string; models: M[] }[] =>
  Object.entries(KIND_TITLES).map(([kind, title]) => ({
    title,
    models: models.filter((model) => model.kind === kind && model.id !== TYPED),
  }));
