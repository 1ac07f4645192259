import * as vscode from "vscode";
import { readAs } from "../../report/reading";
import { answerAsText } from "../../report/verdict";
import type { Analysis } from "../analyzer";
import { type Command, type Services, isAboutPanel, targetOf } from "./context";

const CONFIRMATION_MS = 3000;

async function analysisOf(services: Services, argument: unknown): Promise<Analysis | undefined> {
  const { analyzer, session } = services;
  if (isAboutPanel(services, argument)) return session.state.analysis;
  const target = targetOf(argument);
  return target && analyzer.analyze(target, { signal: new AbortController().signal, cutoff: session.state.cutoff });
}

export const copyResult: Command = async (services, argument) => {
  const analysis = await analysisOf(services, argument);
  const { data, summary, settled } = (analysis && (await services.analyzer.check(analysis))) ?? {};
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
