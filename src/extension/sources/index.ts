import * as v from "valibot";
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

export const uriOf = (source: Source): string | undefined => ("uri" in source ? source.uri : undefined);

/** What choices are remembered under. */
export const whereOf = (source: Source): string => uriOf(source) ?? kindOf(source).label(source);

const Options = v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()])));

/** A source, and how to read it. */
export const Target = v.object({
  source: Source,
  options: v.optional(v.custom<ReadOptions>((options) => v.is(Options, options))),
  /** The labels of the choices that settle its ambiguities. */
  answers: v.optional(v.array(v.string())),
});
export type Target = v.InferOutput<typeof Target>;
