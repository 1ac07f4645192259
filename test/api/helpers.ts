import assert from "node:assert/strict";
import * as vscode from "vscode";

export const extension = () => vscode.extensions.getExtension("likelihood-lens.likelihood-lens");

export const activate = () => extension().activate();

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const inWorkspace = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);

export const write = (uri, text) => vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));

export const run = (command, ...args) => vscode.commands.executeCommand(`likelihoodLens.${command}`, ...args);

export const closeAll = () => vscode.commands.executeCommand("workbench.action.closeAllEditors");

/** Writes a file in the workspace and opens it. */
export async function open(name, text) {
  const uri = inWorkspace(name);
  await write(uri, text);
  return vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One });
}

/** The first occurrence of some text. */
export function find({ document }, fragment) {
  const start = document.getText().indexOf(fragment);
  if (start < 0) throw new Error(`"${fragment}" is not in the document.`);
  return new vscode.Selection(document.positionAt(start), document.positionAt(start + fragment.length));
}

/** Selects some texts and waits for the workbench's event, which for a user always comes before the next command. */
export async function select(editor, ...fragments) {
  const wanted = fragments.map((fragment) => find(editor, fragment));
  let listener;
  await new Promise((resolve) => {
    listener = vscode.window.onDidChangeTextEditorSelection(
      ({ selections }) => selections[0].isEqual(wanted[0]) && resolve(),
    );
    editor.selections = wanted;
  });
  listener.dispose();
}

/** The extension's hover on some text, as its Markdown strings; undefined if it stays silent. */
export async function hoverOn(editor, fragment) {
  const hovers = await vscode.commands.executeCommand(
    "vscode.executeHoverProvider",
    editor.document.uri,
    find(editor, fragment).start,
  );
  const areLinks = ({ value }) => value.includes("command:likelihoodLens");
  const contents = hovers.find((hover) => hover.contents.some(areLinks))?.contents;
  // The answer and the links, in whichever order they are shown.
  return contents && [contents.findLast((part) => !areLinks(part)), contents.find(areLinks)];
}

/** Markdown with its character references turned back into characters. */
export const unescaped = ({ value }) => value.replace(/&#(\d+);/g, (_match, code) => String.fromCharCode(code));

/** Mocha's time limit ends the wait. */
export async function until(condition) {
  while (!condition()) await pause(10);
}

/** Waits until the panel has an analysis that passes the test. */
export async function shown(test = () => true) {
  const lens = await activate();
  await until(() => lens.current() && test(lens.current()));
  return lens.current();
}

/** The analysis of these values and no others: their hash is that of the same values read as a plain list. */
export async function assertRead({ data, problem }, values) {
  assert.equal(problem?.choices, undefined);
  await vscode.env.clipboard.writeText(values.join("\n"));
  await run("analyzeClipboard");
  assert.deepEqual([data?.n, data?.fingerprint], [values.length, (await shown()).data.fingerprint], problem?.message);
}
