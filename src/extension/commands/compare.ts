import * as vscode from "vscode";
import { formatCount } from "../../report/number";
import type { Target } from "../sources";
import { selectedIn } from "../sources/selection";
import { type Command, type Services, targetOf } from "./context";

const CONFIRMATION_MS = 4000;

/** The data pointed at in an editor; else those in the panel, which then has the focus. */
function sideOf({ session }: Services, argument: unknown): Target | undefined {
  const found = targetOf(argument) ?? session.target;
  // The panel may know which columns the user meant.
  const isShown = JSON.stringify(found?.source) === JSON.stringify(session.target?.source);
  const target = isShown ? session.target : found;
  return target && { ...target, baseline: undefined };
}

async function compare({ session, panel }: Services, baseline: Target, target: Target): Promise<void> {
  panel.open();
  session.lesson = { id: Date.now(), tab: "Compare", topic: "" };
  await session.show({ ...target, baseline });
}

export const selectForCompare: Command = async (services, argument) => {
  const { analyzer, session, panel } = services;
  const target = sideOf(services, argument);
  if (!target) return panel.open();
  session.selected = target;
  void vscode.commands.executeCommand("setContext", "likelihoodLens.selectedForCompare", true);
  const { data } = await analyzer.read(target, { signal: new AbortController().signal, cutoff: session.cutoff });
  if (data)
    return void vscode.window.setStatusBarMessage(
      `Selected ${formatCount(data.n)} values for compare`,
      CONFIRMATION_MS,
    );
  // The panel says what is wrong, or asks how to read the data, and the answer is remembered.
  panel.open();
  return session.show(target);
};

export const compareWithSelected: Command = (services, argument) => {
  const [baseline, target] = [services.session.selected, sideOf(services, argument)];
  if (baseline && target) return compare(services, baseline, target);
  return void vscode.window.showInformationMessage(
    "Run Select for Compare on one sample, then this command on another.",
  );
};

/** The earlier selection in the file is A. */
export const compareSelections: Command = (services) => {
  const editor = vscode.window.activeTextEditor;
  const source = editor && selectedIn(editor);
  if (source?.spans.length !== 2)
    return void vscode.window.showInformationMessage("Make exactly two selections, one for each sample.");
  const [baseline, target] = source.spans.map((span) => ({ source: { ...source, spans: [span] } }));
  return compare(services, baseline, target);
};
