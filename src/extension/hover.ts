import * as vscode from "vscode";
import { histogramPicture } from "../report/picture";
import type { Analysis, Analyzer } from "./analyzer";
import { commandLink, describe, warningsIn } from "./markdown";
import { withAnswer } from "./panel/reading";
import { defaultCutoff, hoverEnabled } from "./settings";
import { cursorAt, isWorthReading } from "./sources/cursor";

const OPEN = "likelihoodLens.analyzeSelection";
const CHOOSE = "likelihoodLens.chooseModel";
const COPY = "likelihoodLens.copyResult";
/** The panel lists them all. */
const MAX_CHOICES = 6;

function links(analysis: Analysis): string[] {
  const { target, data, summary, problem } = analysis;
  const choices = (problem?.choices ?? []).slice(0, MAX_CHOICES);
  return [
    ...choices.map(({ label }, index) => commandLink(label, OPEN, withAnswer(target, analysis, index))),
    commandLink("Open panel", OPEN, target),
    ...(data ? [commandLink("Change model", CHOOSE, target)] : []),
    ...(summary ? [commandLink("Copy", COPY, target)] : []),
  ];
}

/** Only the links are trusted, and only with our commands. */
function trusted(links: string[]): vscode.MarkdownString {
  const markdown = new vscode.MarkdownString(links.join(" · "));
  markdown.isTrusted = { enabledCommands: [OPEN, CHOOSE, COPY] };
  return markdown;
}

/** A warning pushes the links at the bottom out of sight, so it brings those that answer it. */
function warningParts(analysis: Analysis): vscode.MarkdownString[] {
  const warnings = warningsIn(analysis);
  if (!warnings) return [];
  const { target } = analysis;
  const answers = [commandLink("Look closer", OPEN, target), commandLink("Try another model", CHOOSE, target)];
  return [new vscode.MarkdownString(warnings), trusted(answers)];
}

/**
 * What the checks of a hovered fit find, as a hover of its own. VS Code shows each provider's answer as it arrives, so
 * the estimates do not wait for the bootstrap.
 */
async function warningsHover(
  analyzer: Analyzer,
  analysis: Analysis | undefined,
  signal: AbortSignal,
): Promise<vscode.Hover | undefined> {
  // Checks that had already ended are in the first answer.
  if (!analysis?.summary || analysis.summary.checks) return undefined;
  const parts = warningParts(await analyzer.check(analysis, { signal }));
  return parts.length ? new vscode.Hover(parts) : undefined;
}

const register = (
  provide: (
    document: vscode.TextDocument,
    position: vscode.Position,
    signal: AbortSignal,
  ) => Promise<vscode.Hover | undefined>,
): vscode.Disposable =>
  vscode.languages.registerHoverProvider("*", {
    async provideHover(document, position, token) {
      const controller = new AbortController();
      const cancellation = token.onCancellationRequested(() => controller.abort(new vscode.CancellationError()));
      try {
        return await provide(document, position, controller.signal);
      } finally {
        cancellation.dispose();
      }
    },
  });

export function registerHover(analyzer: Analyzer): vscode.Disposable {
  async function analyzeAt(
    document: vscode.TextDocument,
    position: vscode.Position,
    signal: AbortSignal,
  ): Promise<Analysis | undefined> {
    const source = cursorAt(document, position);
    if (!isWorthReading(document, source) || !hoverEnabled(document)) return undefined;
    return analyzer.analyze({ source }, { signal, cutoff: defaultCutoff() });
  }

  async function hover(analysis: Analysis | undefined, signal: AbortSignal): Promise<vscode.Hover | undefined> {
    if (!analysis?.input || analysis.problem?.noData) return undefined;
    const histogram = analysis.summary && (await analyzer.view(analysis, "histogram", {}, { signal })).value;

    const answer = describe(analysis, histogram && histogramPicture(histogram));
    return new vscode.Hover([...warningParts(analysis), answer, trusted(links(analysis))]);
  }

  // VS Code asks the provider registered last first, and shows its answer on top, where no scrolling hides a warning.
  // So that one starts the work, and leaves the first answer for the other to return.
  let started:
    { document: vscode.TextDocument; position: vscode.Position; first: Promise<vscode.Hover | undefined> } | undefined;
  return vscode.Disposable.from(
    register(async (document, position, signal) => {
      const shared = started?.document === document && started.position.isEqual(position) && started.first;
      started = undefined;
      return shared || hover(await analyzeAt(document, position, signal), signal);
    }),
    register(async (document, position, signal) => {
      const analysis = analyzeAt(document, position, signal);
      const first = analysis.then((found) => hover(found, signal));
      started = { document, position, first };
      await first;
      return warningsHover(analyzer, await analysis, signal);
    }),
  );
}
