// A fit as a sentence, or as Markdown.
import { formatEstimate, formatLevel } from "../number";
import { listOf } from "../sentences";
import { estimatesOf, sizeNote } from "../text";
import { logLikelihoodNote, tableOf, type Takeaway, titleOf } from "./takeaway";

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

export function asSentence({ fit, labels, name, warnings, notes }: Takeaway): string {
  const estimates = estimatesOf(fit).map(([quantity, estimate], i) => {
    const text = formatEstimate(estimate, { unit: labels.units?.[quantity] });
    const level = formatLevel(estimate.level);
    const kind = i === 0 ? `${level} likelihood interval ` : level === formatLevel(fit.level) ? "" : `${level} `;
    return `${quantity} = ${text.estimate} (${kind}${text.region})`;
  });
  const found = estimates.length ? listOf(estimates) : "no free parameter";
  const sentence = `${labels.label} fit${name ? ` to ${name}` : ""} (${sizeNote(fit, labels)}): ${found}.`;
  return oneLine([...warnings, sentence, ...notes].join(" "));
}

/** Text that stays text, and stays readable as source: only what could start markup or a link is escaped. */
const escaped = (text: string): string =>
  oneLine(text).replace(/[\\`*_[\]<>|&~$#@]|:(?=\S)|(?<=www)\.|(?<=\p{L})\.(?=\p{L})/giu, "\\$&");

export function asMarkdown(takeaway: Takeaway): string {
  const { warnings, notes } = takeaway;
  const [header, ...rows] = tableOf(takeaway).map((cells) => `| ${cells.map(escaped).join(" | ")} |`);
  return [
    `**${escaped(titleOf(takeaway))}**`,
    ...warnings.map((warning) => `> ${escaped(warning)}`),
    [header, "| :-- | --: | --: | :-- |", ...rows].join("\n"),
    escaped([logLikelihoodNote(takeaway), ...notes].join(" ")),
  ].join("\n\n");
}
