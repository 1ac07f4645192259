import * as vscode from "vscode";
import type { Problem } from "../../worker/protocol";
import { type Source, kindOf } from "../sources";

/** Shows a source, or the place in it of a problem, in the editor group where it is already open. */
export async function reveal(source: Source, { place, offset }: Partial<Problem> = {}): Promise<void> {
  const location = await kindOf(source).locate?.(source);
  if (!location) return;
  const group = vscode.window.tabGroups.all.find(({ tabs }) =>
    tabs.some(({ input }) => input instanceof vscode.TabInputText && String(input.uri) === String(location.uri)),
  );
  const unread =
    offset === undefined ? undefined : (await vscode.workspace.openTextDocument(location.uri)).positionAt(offset);
  const start = place ? new vscode.Position(place.line, place.column ?? 0) : (unread ?? location.range.start);
  // Unlike showTextDocument, this also opens a file that is too large for extensions.
  await vscode.commands.executeCommand("vscode.open", location.uri, {
    viewColumn: group?.viewColumn ?? vscode.ViewColumn.One,
    // A cursor and no selection, which the panel would follow.
    selection: new vscode.Range(start, start),
  });
}
