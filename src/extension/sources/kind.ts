import type { Disposable, Location, TextDocumentChangeEvent } from "vscode";
import type { ReadOptions } from "../../input";
import type { Input } from "../../worker/inputs";

/** What the extension can do with one kind of source. */
export interface SourceKind<Source> {
  /** Where the data are, for people: a file's name, say. */
  label(source: Source): string;
  /** The data as they are now, ready for the worker. `tooShort` counts the excerpts that did not hold them. */
  input(source: Source, options: ReadOptions, signal: AbortSignal, tooShort: number): Promise<Input>;
  /** Where the link back to the source leads. */
  locate?(source: Source): Promise<Location>;
  /** The source after an edit to the document that its `uri` names. */
  follow?(source: Source, edit: TextDocumentChangeEvent): Source;
  /** Reports changes other than edits to a document. */
  watch?(source: Source, changed: () => void): Disposable;
}
