// A fit as a sentence, or as Markdown.
import { formatCount, formatEstimate, formatLevel } from "../number";
import { estimatesOf, fitHeading } from "../text";
import { logLikelihoodNote, tableOf, type Takeaway } from "./takeaway";

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

export function asSentence({ fit, labels, name, warnings, notes }: Takeaway): string {
  const estimates = estimatesOf(fit).map(([quantity, estimate], i) => {
    const text = formatEstimate(estimate, { unit: labels.units?.[quantity] });
    const level = formatLevel(estimate.level);
    const kind = i === 0 ? `${level} likelihood interval ` : level === formatLevel(fit.level) ? "" : `${level} `;
    return `${quantity} = ${text.estimate} (${kind}${text.region})`;
  });
  const size = `n = ${formatCount(fit.n)}${labels.censored ? `, ${formatCount(labels.censored)} censored` : ""}`;
  const found = estimates.length ? new Intl.ListFormat("en-GB").format(estimates) : "no free parameter";
  const sentence = `${labels.label} fit${name ? ` to ${name}` : ""} (${size}): ${found}.`;
  return oneLine([...warnings, sentence, ...notes].join(" "));
}

/** Text that stays text, and stays readable as source: only what could start markup or a link is escaped. */
const escaped = (text: string): string =>
  oneLine(text).replace(/[\\`*_[\]<>|&~$#@]|:(?=\S)|(?<=www)\.|(?<=\p{L})\.(?=\p{L})/giu, "\\$&");

export function asMarkdown(takeaway: Takeaway): string {
  const { fit, labels, name, warnings, notes } = takeaway;
  const [header, ...rows] = tableOf(takeaway).map((cells) => `| ${cells.map(escaped).join(" | ")} |`);
  return [
    `**${escaped([name, fitHeading(fit, labels)].filter(Boolean).join(": "))}**`,
    ...warnings.map((warning) => `> ${escaped(warning)}`),
    [header, "| :-- | --: | --: | :-- |", ...rows].join("\n"),
    escaped([logLikelihoodNote(takeaway), ...notes].join(" ")),
  ].join("\n\n");
}
