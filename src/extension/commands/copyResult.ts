import * as vscode from "vscode";
import { fitAsText } from "../../report/text";
import type { Analysis } from "../analyzer";
import { type Command, type Services, isAboutPanel, targetOf } from "./context";

const CONFIRMATION_MS = 3000;

async function analysisOf(services: Services, argument: unknown): Promise<Analysis | undefined> {
  const { analyzer, session } = services;
  if (isAboutPanel(services, argument)) return session.analysis;
  const target = targetOf(argument);
  return target && analyzer.analyze(target, { signal: new AbortController().signal, cutoff: session.cutoff });
}

export const copyResult: Command = async (services, argument) => {
  const { summary } = (await analysisOf(services, argument)) ?? {};
  if (summary) {
    await vscode.env.clipboard.writeText(fitAsText(summary.fit, summary.labels));
    vscode.window.setStatusBarMessage(`Copied the ${summary.labels.label} fit`, CONFIRMATION_MS);
  } else {
    // The cause stays out of the notification, which would turn links in the user's text into live ones.
    const action = "Show Why";
    void vscode.window.showWarningMessage("There is no fit to copy.", action).then((picked) => {
      if (picked) void vscode.commands.executeCommand("likelihoodLens.analyzeSelection", argument);
    });
  }
};
