import * as vscode from "vscode";
import { PRECHECK_REACH, mightBeData } from "../input/precheck";
import { histogramPicture } from "../report/picture";
import type { Analysis, Analyzer } from "./analyzer";
import { commandLink, describe } from "./markdown";
import { defaultCutoff, hoverEnabled } from "./settings";
import { cursorAt } from "./sources/cursor";
import { languageOf, rangeOf } from "./sources/documents";

const OPEN = "likelihoodLens.analyzeSelection";
const CHOOSE = "likelihoodLens.chooseModel";
const COPY = "likelihoodLens.copyResult";
/** The panel lists them all. */
const MAX_CHOICES = 6;

function links({ target, data, summary, problem }: Analysis): string[] {
  const choices = (problem?.choices ?? []).slice(0, MAX_CHOICES);
  return [
    ...choices.map(({ label, options }) => commandLink(label, OPEN, { ...target, options })),
    commandLink("Open panel", OPEN, target),
    ...(data ? [commandLink("Change model", CHOOSE, target)] : []),
    ...(summary ? [commandLink("Copy", COPY, target)] : []),
  ];
}

export function registerHover(analyzer: Analyzer): vscode.Disposable {
  async function hover(
    document: vscode.TextDocument,
    position: vscode.Position,
    signal: AbortSignal,
  ): Promise<vscode.Hover | undefined> {
    const source = cursorAt(document, position);
    const near = rangeOf(document, {
      start: Math.max(0, source.offset - PRECHECK_REACH),
      end: source.offset + PRECHECK_REACH,
    });
    const offset = source.offset - document.offsetAt(near.start);
    if (!mightBeData(document.getText(near), offset, languageOf(document)) || !hoverEnabled(document)) return undefined;

    const analysis = await analyzer.analyze({ source }, { signal, cutoff: defaultCutoff() });
    if (!analysis.input || analysis.problem?.noData) return undefined;
    const histogram = analysis.summary && (await analyzer.view(analysis, "histogram", {}, { signal })).value;

    // Only the links are trusted, and only with our commands.
    const actions = new vscode.MarkdownString(links(analysis).join(" · "));
    actions.isTrusted = { enabledCommands: [OPEN, CHOOSE, COPY] };
    return new vscode.Hover([describe(analysis, histogram && histogramPicture(histogram)), actions]);
  }

  return vscode.languages.registerHoverProvider("*", {
    async provideHover(document, position, token) {
      const controller = new AbortController();
      const cancellation = token.onCancellationRequested(() => controller.abort(new vscode.CancellationError()));
      try {
        return await hover(document, position, controller.signal);
      } finally {
        cancellation.dispose();
      }
    },
  });
}
