import * as vscode from "vscode";
import { histogramPicture } from "../report/picture";
import type { Analysis, Analyzer } from "./analyzer";
import { warningsHover } from "./hoverWarnings";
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

    // Only the links are trusted, and only with our commands.
    const actions = new vscode.MarkdownString(links(analysis).join(" · "));
    actions.isTrusted = { enabledCommands: [OPEN, CHOOSE, COPY] };
    const answer = describe(analysis, histogram && histogramPicture(histogram));
    // A question comes before its answers. A fit may be taller than the hover, so it comes last.
    if (!analysis.summary) return new vscode.Hover([answer, actions]);
    const warnings = warningsIn(analysis);
    return new vscode.Hover([...(warnings ? [new vscode.MarkdownString(warnings)] : []), actions, answer]);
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
