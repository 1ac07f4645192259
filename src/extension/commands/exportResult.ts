import * as vscode from "vscode";
import type { Format } from "../../report/export/formats";
import { readAs } from "../../report/reading";
import type { Analysis } from "../analyzer";
import { saveFile } from "../saveFile";
import { analyzeSelection } from "./analyzeSelection";
import { cancellable } from "./cancellable";
import { type Command, isAboutPanel } from "./context";

interface Export extends vscode.QuickPickItem {
  format: Format;
  deliver(text: string, analysis: Analysis): Promise<unknown>;
}

async function copy(text: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage("Copied the fit", 3000);
}

const open = (language: string) => async (content: string) =>
  vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language, content }), vscode.ViewColumn.One);

const EXPORTS: Export[] = [
  { format: "sentence", label: "Copy as a sentence", deliver: copy },
  { format: "markdown", label: "Copy as a Markdown table", deliver: copy },
  { format: "json", label: "Copy as JSON", deliver: copy },
  {
    format: "html",
    label: "Save an HTML report",
    description: "one file, with charts",
    deliver: (text, { data }) => saveFile(`${data?.name ?? "fit"} report`, "html", new TextEncoder().encode(text)),
  },
  { format: "scipy", label: "Generate scipy code", description: "reproduces the fit", deliver: open("python") },
  { format: "r", label: "Generate R code", description: "reproduces the fit", deliver: open("r") },
];

export const exportResult: Command = async (services, argument) => {
  const { session, analyzer } = services;
  if (!isAboutPanel(services, argument)) await analyzeSelection(services, argument);
  // Otherwise the panel says what is missing.
  if (!session.state.analysis?.summary) return;
  const picked = await vscode.window.showQuickPick(EXPORTS, { placeHolder: "Export the fit" });
  const { analysis, cutoff } = session.state;
  if (!picked || !analysis) return;

  const args = { format: picked.format, cutoff, answers: readAs({}, analysis.settled) };
  const outcome = await cancellable("Exporting the fit", (signal) =>
    analyzer.view(analysis, "exported", args, { signal }),
  );
  // A dialog, unlike a notification, shows links in the user's text as plain text.
  if (outcome?.problem)
    await vscode.window.showWarningMessage("Nothing was exported.", { modal: true, detail: outcome.problem.message });
  else if (outcome) await picked.deliver(outcome.value, analysis);
};
