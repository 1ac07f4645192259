import * as v from "valibot";
import type { ReadOptions } from "../../input";
import { CursorSource, cursor } from "./cursor";
import { ExampleSource, example } from "./example";
import type { SourceKind } from "./kind";
import { SelectionSource, selection } from "./selection";

/** Where data come from, as plain data that fit in a command link and in saved state. */
export const Source = v.variant("kind", [SelectionSource, CursorSource, ExampleSource]);
export type Source = v.InferOutput<typeof Source>;

const kinds: { [Kind in Source["kind"]]: SourceKind<Extract<Source, { kind: Kind }>> } = { selection, cursor, example };

export const kindOf = (source: Source): SourceKind<Source> => kinds[source.kind];

export const uriOf = (source: Source): string | undefined => ("uri" in source ? source.uri : undefined);

const Options = v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()])));

/** A source, and how to read it. */
export const Target = v.object({
  source: Source,
  options: v.optional(v.custom<ReadOptions>((options) => v.is(Options, options))),
});
export type Target = v.InferOutput<typeof Target>;
