import * as v from "valibot";
import * as vscode from "vscode";
import { PRECHECK_REACH, mightBeData, surelyNoData } from "../../input/precheck";
import { Offset, excerptAround, fileName, isCopied, languageOf, openDocument, wholeText } from "./documents";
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

/** The characters on each side of the cursor that are tried, in turn, before the whole document. */
const REACHES = [1 << 15, 1 << 19];

/** Whether to ask the worker what is at a position. Most hovers are over code, and end here without waking it. */
export function isWorthReading(document: vscode.TextDocument, { offset }: CursorSource): boolean {
  const language = languageOf(document);
  const near = excerptAround(document, offset, PRECHECK_REACH);
  if (!mightBeData(near.text, near.offset, language)) return false;
  const around = excerptAround(document, offset, REACHES[0]);
  return !surelyNoData(around.text, around.offset, language, around.excerpt);
}

export const cursor: SourceKind<CursorSource> = {
  label: fileName,
  async input({ uri, offset, reads }, options, signal, tooShort) {
    const document = await openDocument(uri);
    const reach = reads || (tooShort > 0 && isCopied(document)) ? undefined : REACHES.at(tooShort);
    const copy = reach ? excerptAround(document, offset, reach) : { ...(await wholeText(document, signal)), offset };
    return { kind: "cursor", ...copy, reads, language: languageOf(document), options };
  },
  async locate({ uri, offset }) {
    const document = await openDocument(uri);
    return new vscode.Location(document.uri, document.positionAt(offset));
  },
  follow: (source, { contentChanges }) => ({ ...source, offset: contentChanges.reduce(moveOffset, source.offset) }),
};
