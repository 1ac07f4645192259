import * as vscode from "vscode";
import { formatCutoff } from "../report/number";
import { readAs } from "../report/reading";
import { fixedNote, placeText, tiesNote } from "../report/sentences";
import { fitHeading } from "../report/text";
import { answerRows, warningsOf } from "../report/verdict";
import type { Analysis } from "./analyzer";

/** Users' text as Markdown that shows exactly that text on one line: every mark becomes a character reference. */
const escape = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function commandLink(title: string, command: string, ...args: unknown[]): string {
  const query = encodeURIComponent(JSON.stringify(args)).replaceAll("(", "%28").replaceAll(")", "%29");
  return `[${escape(title)}](command:${command}?${query})`;
}

/** What the checks have found, as Markdown; empty if nothing. */
export function warningsIn({ data, summary }: Analysis): string {
  const warnings = summary ? warningsOf(summary, data?.unit) : [];
  return warnings.map(({ sentence }) => `**Warning:** ${escape(sentence)}`).join("\n\n");
}

/** A hover is only 250 px high, and the figures matter more. */
const MOST_LINES_WITH_PICTURE = 4;

/** An analysis in brief, less its warnings, for the hover and the status bar's tooltip. `picture` is the text of an SVG. */
export function describe(analysis: Analysis, picture?: string): vscode.MarkdownString {
  const { data, summary, problem, settled } = analysis;
  if (!data || !summary) {
    const where = problem?.place ? ` See ${placeText(problem.place)}.` : "";
    return new vscode.MarkdownString(`**Likelihood Lens:** ${escape(`${problem?.message}${where}`)}`);
  }
  const { fit, labels, tied, checks } = summary;
  const rows = answerRows(summary).map(({ name, estimate, region, note }) => {
    const cells = [name, estimate, region, note];
    return `| ${cells.map((cell) => `${escape(cell)}&emsp;`).join(" | ")} |`;
  });
  // A misfit's warning names the rivals itself.
  const rivals = checks?.check.misfit ? "" : tiesNote(tied);
  const notes = [`Likelihood intervals at ${formatCutoff(fit)}`, fixedNote(fit)].filter(Boolean).join(" · ");
  const heading = `**${escape([fitHeading(fit, labels), ...readAs(data, settled), ...data.leftOut].join(" · "))}**`;
  const paragraphs = [
    picture && rows.length + (rivals ? 1 : 0) <= MOST_LINES_WITH_PICTURE
      ? `${heading}  \n![Histogram and fitted model](data:image/svg+xml;base64,${btoa(picture)})`
      : heading,
    ["| | | | |", "|:-|-:|:-|:-|", ...rows].join("\n"),
    [notes, rivals].filter(Boolean).map(escape).join("  \n"),
    fit.explanation && escape(fit.explanation),
  ];
  return new vscode.MarkdownString(paragraphs.filter(Boolean).join("\n\n"));
}
