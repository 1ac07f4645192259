import * as v from "valibot";
import * as vscode from "vscode";
import type { Excerpt, Span } from "../../input";
import { languageOfFile } from "../../input/languages";

/** Characters copied in one go, which takes a few milliseconds. */
const CHUNK = 1 << 19;

const OBJECTIVE_C = /^\s*(?:#(?:import|include)|@(?:import|interface|implementation)|\/[/*])/m;

export const Offset = v.pipe(v.number(), v.integer(), v.minValue(0));

export const openDocument = (uri: string): Thenable<vscode.TextDocument> =>
  vscode.workspace.openTextDocument(vscode.Uri.parse(uri));

export const fileName = ({ uri }: { uri: string }): string => vscode.Uri.parse(uri).path.split("/").at(-1)!;

/** Without an extension for them, VS Code takes CSV files and much else for plain text, and MATLAB for Objective-C. */
export function languageOf(document: vscode.TextDocument): string {
  const { languageId, uri } = document;
  const isUnknown =
    languageId === "plaintext" ||
    (languageId === "objective-c" && !OBJECTIVE_C.test(document.getText(rangeOf(document, { start: 0, end: 4000 }))));
  return isUnknown ? languageOfFile(uri.path) : languageId;
}

export const rangeOf = (document: vscode.TextDocument, { start, end }: Span): vscode.Range =>
  new vscode.Range(document.positionAt(start), document.positionAt(end));

const lengthOf = (document: vscode.TextDocument): number =>
  document.offsetAt(new vscode.Position(document.lineCount, 0));

/** The text within `reach` of an offset, and that offset in it. */
export function excerptAround(
  document: vscode.TextDocument,
  offset: number,
  reach: number,
): { text: string; offset: number; excerpt: Excerpt } {
  const range = rangeOf(document, { start: Math.max(0, offset - reach), end: offset + reach });
  const start = { line: range.start.line, column: range.start.character, offset: document.offsetAt(range.start) };
  const excerpt = { start, endsEarly: offset + reach < lengthOf(document) };
  return { text: document.getText(range), offset: offset - start.offset, excerpt };
}

/** The whole text of one version of a document. No other has the same `revision`. */
interface Copy {
  text: Blob;
  revision: number;
}

const copies = new WeakMap<vscode.TextDocument, { version: number; copy: Copy }>();
let lastRevision = 0;

export const isCopied = (document: vscode.TextDocument): boolean => copies.get(document)?.version === document.version;

/** Copied once for each version, however often the pointer rests on it. */
export async function wholeText(document: vscode.TextDocument, signal: AbortSignal): Promise<Copy> {
  const { version } = document;
  if (!isCopied(document)) {
    const text = await snapshot(document, { start: 0, end: lengthOf(document) }, signal);
    copies.set(document, { version, copy: { text, revision: ++lastRevision } });
  }
  return copies.get(document)!.copy;
}

/** Copies a span of a document piece by piece, letting the host do other work in between. */
export async function snapshot(
  document: vscode.TextDocument,
  { start, end }: Span,
  signal: AbortSignal,
): Promise<Blob> {
  const { version } = document;
  const pieces: Blob[] = [];
  for (let from = start; from < end; from += CHUNK) {
    // Before the first of several pieces too: VS Code may just have indexed every line to find the span.
    if (end - start > CHUNK) await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    if (document.version !== version) throw new Error("The text changed while it was being read.");
    pieces.push(new Blob([document.getText(rangeOf(document, { start: from, end: Math.min(from + CHUNK, end) }))]));
  }
  return new Blob(pieces);
}
