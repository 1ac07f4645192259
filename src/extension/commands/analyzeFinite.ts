import * as vscode from "vscode";
import { type SelectionSource, selectedIn } from "../sources/selection";
import type { Command } from "./context";

/** No finite model has more lines. */
const REACH = 1000;

/** The run of table rows around the cursor in a Markdown file, and otherwise the whole document. */
function tableAtCursor({ document, selection }: vscode.TextEditor): SelectionSource {
  const isRow = (line: number): boolean =>
    Math.abs(line - selection.active.line) < REACH &&
    line >= 0 &&
    line < document.lineCount &&
    document.lineAt(line).text.includes("|");
  let [first, last] = [0, document.lineCount - 1];
  if (document.languageId === "markdown" && isRow(selection.active.line)) {
    for (first = selection.active.line; isRow(first - 1);) first--;
    for (last = selection.active.line; isRow(last + 1);) last++;
  }
  const start = document.offsetAt(document.lineAt(first).range.start);
  const end = document.offsetAt(document.lineAt(last).range.end);
  return { kind: "selection", uri: document.uri.toString(), spans: [{ start, end }] };
}

export const analyzeFiniteModel: Command = async ({ finitePanel }) => {
  const editor = vscode.window.activeTextEditor;
  if (editor) return finitePanel.show(selectedIn(editor) ?? tableAtCursor(editor));
  void vscode.window.showInformationMessage(
    "Open a table of probabilities first: a row for each parameter value, and a column for each outcome.",
  );
};
