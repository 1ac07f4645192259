import * as vscode from "vscode";

/** Asks where to save a new file, and writes it. The dialog itself asks before replacing one. */
export async function saveFile(stem: string, extension: string, bytes: Uint8Array): Promise<void> {
  const name = `${
    stem
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60)
      .replace(/^-|-$/g, "") || "fit"
  }.${extension}`;
  const folder = vscode.workspace.workspaceFolders?.[0].uri;
  const uri = await vscode.window.showSaveDialog({
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters: { [extension.toUpperCase()]: [extension] },
  });
  if (!uri) return;
  try {
    await vscode.workspace.fs.writeFile(uri, bytes);
    vscode.window.setStatusBarMessage(`Saved the ${extension.toUpperCase()} file`, 3000);
  } catch (error) {
    // A dialog, unlike a notification, shows links in a path as plain text.
    await vscode.window.showErrorMessage("The file was not saved.", { modal: true, detail: (error as Error).message });
  }
}
