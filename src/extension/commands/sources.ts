import * as vscode from "vscode";
import { withAnswer } from "../panel/reading";
import type { Source } from "../sources";
import { capture } from "../sources/captured";
import { type CursorSource, cursorAt } from "../sources/cursor";
import { activeFile } from "../sources/file";
import { textOutputs } from "../sources/output";
import type { Command, Services } from "./context";

const PREVIEW_BYTES = 120;

/** Shows a source in the panel. A question about it is asked in a quick pick too, so the keyboard can answer it. */
export async function analyzeSource({ session, panel }: Services, source: Source | undefined): Promise<void> {
  panel.open();
  if (!source) return;
  await session.show({ source });
  void askUntilSettled(session, source);
}

async function askUntilSettled(session: Services["session"], source: Source): Promise<void> {
  const { target, analysis } = session.state;
  const { choices, message } = analysis?.problem ?? {};
  if (!analysis || !choices || target?.source !== source) return;
  // The panel offers the same choices, and taking one there closes the list.
  const overtaken = new vscode.CancellationTokenSource();
  const listener = session.onDidChange(() => session.state.target !== target && overtaken.cancel());
  const items = choices.map(({ label, detail }, index) => ({ label, description: detail, index }));
  const placeHolder = choices.every(({ label, options }) => label === options.column) ? "Choose a column" : message;
  const picked = await vscode.window.showQuickPick(items, { placeHolder }, overtaken.token);
  vscode.Disposable.from(listener, overtaken).dispose();
  if (!picked) return;
  await session.show(withAnswer(target, analysis, picked.index));
  await askUntilSettled(session, source);
}

/** A file that is too large for extensions to see its cursor is read whole, and its columns are offered. */
const atCursor =
  (reads: CursorSource["reads"]): Command =>
  (services) => {
    const editor = vscode.window.activeTextEditor;
    return analyzeSource(
      services,
      editor ? { ...cursorAt(editor.document, editor.selection.start), reads } : activeFile(),
    );
  };

export const analyzeColumn = atCursor("column");
export const analyzeNumbersLikeThis = atCursor("field");

/** The Explorer passes the file that was clicked. */
export const analyzeFile: Command = async (services, argument) => {
  const active = argument instanceof vscode.Uri ? argument.toString() : activeFile()?.uri;
  const uri = active ?? (await vscode.window.showOpenDialog({ openLabel: "Analyze" }))?.[0].toString();
  if (uri) await analyzeSource(services, { kind: "file", uri });
};

export const analyzeClipboard: Command = async (services) =>
  analyzeSource(services, capture("Clipboard", await vscode.env.clipboard.readText()));

const isCell = (argument: unknown): argument is vscode.NotebookCell =>
  argument instanceof Object && "outputs" in argument;

/** A cell's menu passes the cell. From the palette, the selected cell is meant. */
export const analyzeCellOutput: Command = async (services, argument) => {
  const editor = vscode.window.activeNotebookEditor;
  const cell = isCell(argument) ? argument : editor?.notebook.cellAt(editor.selection.start);
  if (!cell) return analyzeSource(services, undefined);
  const items = await Promise.all(
    textOutputs(cell).map(async ({ content }, index) => ({
      label: (await content.slice(0, PREVIEW_BYTES).text()).replace(/\s+/g, " "),
      index,
    })),
  );
  const picked =
    items.length > 1 ? await vscode.window.showQuickPick(items, { placeHolder: "Choose an output" }) : { index: 0 };
  if (picked) await analyzeSource(services, { kind: "output", uri: cell.document.uri.toString(), index: picked.index });
};
