import * as v from "valibot";
import * as vscode from "vscode";
import { Offset, fileName, languageOf, openDocument, wholeText } from "./documents";
import { moveOffset } from "./edits";
import type { SourceKind } from "./kind";

/** The array or column around a position. */
export const CursorSource = v.object({
  kind: v.literal("cursor"),
  uri: v.string(),
  offset: Offset,
  reads: v.optional(v.picklist(["column", "field"])),
});
export type CursorSource = v.InferOutput<typeof CursorSource>;

export const cursorAt = (document: vscode.TextDocument, position: vscode.Position): CursorSource => ({
  kind: "cursor",
  uri: document.uri.toString(),
  offset: document.offsetAt(position),
});

export const cursor: SourceKind<CursorSource> = {
  label: fileName,
  async input({ uri, offset, reads }, options, signal) {
    const document = await openDocument(uri);
    const copy = await wholeText(document, signal);
    return { kind: "cursor", ...copy, offset, reads, language: languageOf(document), options };
  },
  async locate({ uri, offset }) {
    const document = await openDocument(uri);
    return new vscode.Location(document.uri, document.positionAt(offset));
  },
  follow: (source, { contentChanges }) => ({ ...source, offset: contentChanges.reduce(moveOffset, source.offset) }),
};
