import * as vscode from "vscode";
import { readAs } from "../../report/reading";
import { answerAsText } from "../../report/verdict";
import type { Analysis } from "../analyzer";
import { cancellable } from "./cancellable";
import { type Command, type Services, isAboutPanel, targetOf } from "./context";

const CONFIRMATION_MS = 3000;

async function checkedAnalysis(services: Services, argument: unknown, signal: AbortSignal): Promise<Partial<Analysis>> {
  const { analyzer, session } = services;
  const { analysis: shown, cutoff } = session.state;
  const target = targetOf(argument);
  const analysis = isAboutPanel(services, argument)
    ? shown
    : target && (await analyzer.analyze(target, { signal, cutoff }));
  return analysis ? analyzer.check(analysis, { signal }) : {};
}

export const copyResult: Command = async (services, argument) => {
  const analysis = await cancellable("Checking the fit", (signal) => checkedAnalysis(services, argument, signal));
  if (!analysis) return;
  const { data, summary, settled } = analysis;
  if (data && summary) {
    const read = [data.name, ...readAs(data, settled), ...data.leftOut].filter(Boolean).join(" · ");
    await vscode.env.clipboard.writeText(answerAsText(summary, data.unit) + (read && `\n\nData: ${read}`));
    vscode.window.setStatusBarMessage(`Copied the ${summary.labels.label} fit`, CONFIRMATION_MS);
  } else {
    // The cause stays out of the notification, which would turn links in the user's text into live ones.
    const action = "Show Why";
    void vscode.window.showWarningMessage("There is no fit to copy.", action).then((picked) => {
      if (picked) void vscode.commands.executeCommand("likelihoodLens.analyzeSelection", argument);
    });
  }
};
