import * as v from "valibot";
import * as vscode from "vscode";
import { Offset, fileName, languageOf, openDocument, snapshot } from "./documents";
import { moveOffset } from "./edits";
import type { SourceKind } from "./kind";

/** The array or column around a position. */
export const CursorSource = v.object({ kind: v.literal("cursor"), uri: v.string(), offset: Offset });
export type CursorSource = v.InferOutput<typeof CursorSource>;

export const cursorAt = (document: vscode.TextDocument, position: vscode.Position): CursorSource => ({
  kind: "cursor",
  uri: document.uri.toString(),
  offset: document.offsetAt(position),
});

export const cursor: SourceKind<CursorSource> = {
  label: fileName,
  async input({ uri, offset }, options, signal) {
    const document = await openDocument(uri);
    const end = document.offsetAt(new vscode.Position(document.lineCount, 0));
    const text = await snapshot(document, { start: 0, end }, signal);
    return { kind: "cursor", text, offset, language: languageOf(document), options };
  },
  async locate({ uri, offset }) {
    const document = await openDocument(uri);
    return new vscode.Location(document.uri, document.positionAt(offset));
  },
  follow: (source, { contentChanges }) => ({ ...source, offset: contentChanges.reduce(moveOffset, source.offset) }),
};
