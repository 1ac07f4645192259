import { createReadStream } from "node:fs";
import { parentPort } from "node:worker_threads";
import { Refusal } from "../refusal";
import type { Input } from "./inputs";
import { CHUNK_BYTES } from "./inputs/file";
import { serve } from "./serve";
import { service } from "./service";

async function* disk(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
  } catch (error) {
    throw new Refusal(`The file cannot be read: ${(error as Error).message}`);
  }
}

const port = parentPort!;
serve(
  { post: (message) => port.postMessage(message), listen: (listener) => port.on("message", listener) },
  { ...service, hold: (input: Input) => ({ ...service.hold(input), disk }) },
  // A timer would add a millisecond to every request.
  () => new Promise((resolve) => setImmediate(resolve)),
);
