import * as v from "valibot";
import type { SourceKind } from "./kind";

/** Enough for the panel and for a sample that waits to be compared with it. */
const MOST_KEPT = 6;

/** Text that has no document, such as the clipboard's, as it was when the user asked. It is kept in memory only. */
export const CapturedSource = v.object({ kind: v.literal("captured"), id: v.string(), label: v.string() });
export type CapturedSource = v.InferOutput<typeof CapturedSource>;

const kept = new Map<string, { content: Blob; language: string } | Error>();

/** An error stands for text that could not be had, and the panel shows its message. */
export function capture(label: string, text: string | Error, language: string = "plaintext"): CapturedSource {
  const id = crypto.randomUUID();
  kept.set(id, typeof text !== "string" ? text : { content: new Blob([text]), language });
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return { kind: "captured", id, label };
}

export const captured: SourceKind<CapturedSource> = {
  label: ({ label }) => label,
  async input({ id }, options) {
    const text = kept.get(id);
    if (!text) throw new Error("These data are no longer in memory. Analyze them again.");
    if (!("content" in text)) throw text;
    return { kind: "file", ...text, options };
  },
};
