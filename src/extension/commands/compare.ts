import * as vscode from "vscode";
import { formatCount } from "../../report/number";
import { groupOf } from "../analyzer";
import type { Target } from "../sources";
import { selectedIn } from "../sources/selection";
import { cancellable } from "./cancellable";
import { type Command, type Services, targetOf } from "./context";

const CONFIRMATION_MS = 4000;

/** The data pointed at; else those in the panel, which then has the focus. */
function sideOf({ session }: Services, argument: unknown): Target | undefined {
  const { target: shown, analysis } = session.state;
  const found = targetOf(argument);
  if (!found && shown?.baseline && analysis?.data?.group === analysis?.data?.groups?.[0].name) return shown.baseline;
  // The panel may know which columns the user meant.
  const isShown = !found || JSON.stringify(found.source) === JSON.stringify(shown?.source);
  const target = isShown ? shown : found;
  return target && { ...target, baseline: undefined };
}

async function compare({ session, panel }: Services, baseline: Target, target: Target): Promise<void> {
  panel.open({ tab: "Compare" });
  await session.show({ ...target, baseline });
}

export const selectForCompare: Command = async (services, argument) => {
  const { analyzer, session, panel, marked } = services;
  const target = sideOf(services, argument);
  if (!target) return panel.open();
  marked.set(target);
  void vscode.commands.executeCommand("setContext", "likelihoodLens.selectedForCompare", true);
  const { cutoff } = session.state;
  const read = await cancellable("Reading the sample", (signal) => analyzer.read(target, { signal, cutoff }));
  if (!read) return;
  const { data } = read;
  if (data) {
    // The user may now choose another group of the same data, to compare it with this one.
    const group = groupOf(read);
    if (marked.target === target) marked.set({ ...target, group });
    const { n } = data.groups?.find(({ name }) => name === group) ?? data;
    const what = `${formatCount(n)} values${group && " of one group"}`;
    return void vscode.window.setStatusBarMessage(`Selected ${what} for compare`, CONFIRMATION_MS);
  }
  // The panel says what is wrong, or asks how to read the data, and the answer is remembered.
  panel.open();
  return session.show(target);
};

export const compareWithSelected: Command = (services, argument) => {
  const [baseline, target] = [services.marked.target, sideOf(services, argument)];
  if (baseline && target) return compare(services, baseline, target);
  return void vscode.window.showInformationMessage(
    "Run Select for Compare on one sample, then this command on another.",
  );
};

/** The editor's menu passes a file too, where the selection is meant. So the Explorer has commands of its own. */
const onFile =
  (command: Command): Command =>
  (services, uri) =>
    uri instanceof vscode.Uri && command(services, { source: { kind: "file", uri: uri.toString() } } satisfies Target);

export const selectFileForCompare = onFile(selectForCompare);
export const compareFileWithSelected = onFile(compareWithSelected);

/** The earlier selection in the file is A. */
export const compareSelections: Command = (services) => {
  const editor = vscode.window.activeTextEditor;
  const source = editor && selectedIn(editor);
  if (source?.spans.length !== 2)
    return void vscode.window.showInformationMessage("Make exactly two selections, one for each sample.");
  const [baseline, target] = source.spans.map((span) => ({ source: { ...source, spans: [span] } }));
  return compare(services, baseline, target);
};
