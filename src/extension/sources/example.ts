import * as v from "valibot";
import type { SourceKind } from "./kind";

const LIFETIMES = "[1020, 980, 1100, 950, 1050]";

export const ExampleSource = v.object({ kind: v.literal("example") });

export const example: SourceKind<v.InferOutput<typeof ExampleSource>> = {
  label: () => `Example: bulb lifetimes ${LIFETIMES}`,
  input: async (_source, options) => ({
    kind: "cursor",
    text: LIFETIMES,
    offset: 1,
    language: "json",
    options,
  }),
};
