import * as v from "valibot";
import * as vscode from "vscode";
import { Offset, fileName } from "./documents";
import type { SourceKind } from "./kind";

/** One of the text outputs of a notebook cell, counted from 0. `uri` names the cell's document. */
export const OutputSource = v.object({ kind: v.literal("output"), uri: v.string(), index: Offset });
export type OutputSource = v.InferOutput<typeof OutputSource>;

/** The types of output that can be read, best first, each with its language. */
const LANGUAGES = new Map([
  ["text/csv", "csv"],
  ["application/json", "json"],
  ["text/x-json", "json"],
  ["application/vnd.code.notebook.stdout", "plaintext"],
  ["text/plain", "plaintext"],
  ["text/markdown", "markdown"],
]);

interface TextOutput {
  content: Blob;
  language: string;
}

/** A stream's output may come in several items, which are one text. A figure's text is only its caption. */
export const textOutputs = ({ outputs }: vscode.NotebookCell): TextOutput[] =>
  outputs.flatMap(({ items }) => {
    const best = [...LANGUAGES].find(([type]) => items.some(({ mime }) => mime === type));
    if (!best || items.some(({ mime }) => mime.startsWith("image/"))) return [];
    const parts = items.filter(({ mime }) => mime === best[0]).map(({ data }) => data as Uint8Array<ArrayBuffer>);
    return [{ content: new Blob(parts), language: best[1] }];
  });

const isCell = (uri: string, { document }: vscode.NotebookCell): boolean => document.uri.toString() === uri;

export const output: SourceKind<OutputSource> = {
  label: (source) => `Output in ${fileName(source)}`,
  async input({ uri, index }, options) {
    const cells = vscode.workspace.notebookDocuments.flatMap((notebook) => notebook.getCells());
    const cell = cells.find((other) => isCell(uri, other));
    if (!cell) throw new Error("The notebook is closed, or the cell was deleted.");
    const text = textOutputs(cell).at(index);
    if (!text) throw new Error("This cell has no text output. Print the values, and run the cell.");
    return { kind: "file", ...text, options };
  },
  watch: ({ uri }, changed) =>
    vscode.workspace.onDidChangeNotebookDocument(({ cellChanges }) => {
      if (cellChanges.some(({ cell, outputs }) => outputs && isCell(uri, cell))) changed();
    }),
};
