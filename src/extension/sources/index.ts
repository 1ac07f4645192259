import * as v from "valibot";
import type { TextDocumentChangeEvent } from "vscode";
import type { ReadOptions } from "../../input";
import { CapturedSource, captured } from "./captured";
import { CursorSource, cursor } from "./cursor";
import { ExampleSource, example } from "./example";
import { FileSource, file } from "./file";
import type { SourceKind } from "./kind";
import { OutputSource, output } from "./output";
import { SelectionSource, selection } from "./selection";

/** Where data come from, as plain data that fit in a command link and in saved state. */
export const Source = v.variant("kind", [
  SelectionSource,
  CursorSource,
  FileSource,
  OutputSource,
  CapturedSource,
  ExampleSource,
]);
export type Source = v.InferOutput<typeof Source>;

const kinds: { [Kind in Source["kind"]]: SourceKind<Extract<Source, { kind: Kind }>> } = {
  selection,
  cursor,
  file,
  output,
  captured,
  example,
};

export const kindOf = (source: Source): SourceKind<Source> => kinds[source.kind];

const uriOf = (source: Source): string | undefined => ("uri" in source ? source.uri : undefined);

/** What choices are remembered under. */
export const whereOf = (source: Source): string => uriOf(source) ?? kindOf(source).label(source);

const Options = v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()])));

/** A source, and how to read it. */
const Single = v.object({
  source: Source,
  options: v.optional(v.custom<ReadOptions>((options) => v.is(Options, options))),
  /** The labels of the choices that settle its ambiguities. */
  answers: v.optional(v.array(v.string())),
  /** As one side of a comparison, the group to keep. Empty for all; absent for the one that the user last chose. */
  group: v.optional(v.string()),
});

export const Target = v.object({
  ...Single.entries,
  /** The sample to compare it with. The two are then read as one, in two groups. */
  baseline: v.optional(Single),
});
export type Target = v.InferOutput<typeof Target>;

/** The target after an edit, or the very same one if the edit is to another document. */
export function afterEdit(target: Target, edit: TextDocumentChangeEvent): Target {
  const { source } = target;
  const isEdited = edit.contentChanges.length > 0 && uriOf(source) === edit.document.uri.toString();
  const baseline = target.baseline && afterEdit(target.baseline, edit);
  if (!isEdited && baseline === target.baseline) return target;
  return { ...target, baseline, source: (isEdited && kindOf(source).follow?.(source, edit)) || source };
}
