import * as v from "valibot";
import * as vscode from "vscode";
import { Offset, fileName, languageOf, openDocument, rangeOf, snapshot } from "./documents";
import { moveSpan } from "./edits";
import type { SourceKind } from "./kind";

export const SelectionSource = v.object({
  kind: v.literal("selection"),
  uri: v.string(),
  /** In order. */
  spans: v.pipe(v.array(v.object({ start: Offset, end: Offset })), v.nonEmpty()),
});
export type SelectionSource = v.InferOutput<typeof SelectionSource>;

/** What is selected in an editor, if anything. */
export function selectedIn({ document, selections }: vscode.TextEditor): SelectionSource | undefined {
  const spans = selections
    .filter((selection) => !selection.isEmpty)
    .map(({ start, end }) => ({ start: document.offsetAt(start), end: document.offsetAt(end) }))
    .sort((a, b) => a.start - b.start);
  return spans.length > 0 ? { kind: "selection", uri: document.uri.toString(), spans } : undefined;
}

const hull = ({ spans }: SelectionSource): SelectionSource["spans"][number] => ({
  start: spans[0].start,
  end: spans.at(-1)!.end,
});

export const selection: SourceKind<SelectionSource> = {
  label: fileName,
  async input(source, options, signal) {
    const document = await openDocument(source.uri);
    const parts = source.spans.map(({ start, end }) => {
      const { line, character } = document.positionAt(start);
      return { start: { line, column: character, offset: start }, length: end - start };
    });
    const text = await snapshot(document, hull(source), signal);
    return { kind: "selection", text, parts, language: languageOf(document), options };
  },
  async locate(source) {
    const document = await openDocument(source.uri);
    return new vscode.Location(document.uri, rangeOf(document, hull(source)));
  },
  follow: (source, { contentChanges }) => ({
    ...source,
    spans: source.spans.map((span) => contentChanges.reduce(moveSpan, span)),
  }),
};
