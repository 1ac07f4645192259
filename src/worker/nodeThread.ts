import type { Worker } from "node:worker_threads";
import type { Thread } from "./client";

/** A Node worker as the client sees it. */
export const threadOf = <Input, Query>(worker: Worker): Thread<Input, Query> => ({
  post: (message) => worker.postMessage(message),
  listen: (listener) => worker.on("message", listener),
  onDeath(listener) {
    worker.on("error", (error) => listener(error.message));
    worker.on("exit", (code) => listener(`the worker ended with code ${code}.`));
  },
  terminate: () => void worker.terminate(),
});
