import type { Thread } from "./client";

/** A web worker as the client sees it. It has no exit to report, so an uncaught error counts as its death. */
export const threadOf = <Input, Query>(worker: Worker): Thread<Input, Query> => ({
  post: (message) => worker.postMessage(message),
  listen: (listener) => worker.addEventListener("message", ({ data }) => listener(data)),
  onDeath(listener) {
    worker.addEventListener("error", (event) => {
      // Otherwise the error goes on to the extension host.
      event.preventDefault();
      listener(event.message ?? "the worker could not start.");
    });
  },
  terminate: () => worker.terminate(),
});
