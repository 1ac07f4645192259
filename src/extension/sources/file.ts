import * as v from "valibot";
import * as vscode from "vscode";
import { languageOfFile } from "../../input/languages";
import { fileName, languageOf, wholeText } from "./documents";
import type { SourceKind } from "./kind";

/** VS Code gives extensions no document larger than this. */
const LARGEST_DOCUMENT = 50 * 1024 * 1024;

/** A whole file, open or not. */
export const FileSource = v.object({ kind: v.literal("file"), uri: v.string() });
export type FileSource = v.InferOutput<typeof FileSource>;

/** The file in the active tab, which is known even if it is too large to have an editor that extensions can see. */
export function activeFile(): FileSource | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const isFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
  return isFile ? { kind: "file", uri: input.uri.toString() } : undefined;
}

const isLarge = (uri: vscode.Uri, size: number): boolean => uri.scheme === "file" && size > LARGEST_DOCUMENT;

const openAlready = (uri: string): vscode.TextDocument | undefined =>
  vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);

export const file: SourceKind<FileSource> = {
  label: fileName,
  async input(source, options, signal) {
    const document = openAlready(source.uri);
    if (document)
      return {
        kind: "file",
        content: (await wholeText(document, signal)).text,
        language: languageOf(document),
        options,
      };
    const uri = vscode.Uri.parse(source.uri);
    const { size, type } = await vscode.workspace.fs.stat(uri);
    if (type & vscode.FileType.Directory) throw new Error("This is a folder. Choose a file in it.");
    const content = isLarge(uri, size)
      ? { path: uri.fsPath, size }
      : new Blob([(await vscode.workspace.fs.readFile(uri)) as Uint8Array<ArrayBuffer>]);
    return { kind: "file", content, language: languageOfFile(uri.path), options };
  },
  locate: async ({ uri }) => new vscode.Location(vscode.Uri.parse(uri), new vscode.Position(0, 0)),
  /** An open file reports its own edits. A large one that keeps growing would never be read to its end. */
  watch(source, changed) {
    const uri = vscode.Uri.parse(source.uri);
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, ".."), "*"),
    );
    const written = async (other: vscode.Uri): Promise<void> => {
      if (other.toString() !== source.uri || openAlready(source.uri)) return;
      if (!isLarge(uri, (await vscode.workspace.fs.stat(uri)).size)) changed();
    };
    return vscode.Disposable.from(watcher, watcher.onDidChange(written), watcher.onDidCreate(written));
  },
};
