import { type ReadOptions, type Reading, StreamReader, decoded } from "../../input";
import { Refusal } from "../../refusal";
import type { Task } from "../protocol";

/** A whole file or text, read piece by piece, so that a table or a log of any length takes no more memory than its values. */
export interface FileInput {
  kind: "file";
  /** The bytes, or where they are on disk. */
  content: Blob | { path: string; size: number };
  language: string;
  options: ReadOptions;
}

/** Reads a file from disk. Only a worker in Node has one. */
export type Disk = (path: string) => AsyncIterable<Uint8Array>;

export const CHUNK_BYTES = 1 << 19;

async function* chunksOf(blob: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < blob.size; at += CHUNK_BYTES)
    yield new Uint8Array(await blob.slice(at, at + CHUNK_BYTES).arrayBuffer());
}

export async function readFileInput(input: FileInput, task: Task, disk?: Disk): Promise<Reading> {
  const { content, language, options } = input;
  const chunks = "path" in content ? disk?.(content.path) : chunksOf(content);
  if (!chunks) throw new Refusal("A file of this size can be read only where the editor has access to the disk.");
  async function* withProgress(all: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const bytes of all) {
      await task.checkpoint(Math.min(1, done / content.size));
      done += bytes.length;
      yield bytes;
    }
  }
  const reader = new StreamReader(language, options);
  for await (const text of decoded(withProgress(chunks))) reader.push(text);
  return reader.finish();
}
