import { parentPort } from "node:worker_threads";
import { serve } from "../../../src/worker/serve";

let holds = 0;
const started = [];

/** Stands in for the views, with jobs that hang, die and take their time. */
const jobs = {
  echo: (held) => held,
  holds: () => holds,
  started: () => started,
  hang() {
    for (;;);
  },
  /** Is overtaken while it waits, and then keeps the thread. */
  async hangLater(_held, task) {
    while (!started.includes("echo")) await new Promise((resolve) => setImmediate(resolve));
    await new Promise((resolve) => setImmediate(resolve));
    await task.checkpoint();
    for (;;);
  },
  die: () => process.exit(3),
  bug: () => JSON.parse("{"),
  async endless(_held, task) {
    for (;;) await task.checkpoint(0.5);
  },
};

serve(
  { post: (message) => parentPort.postMessage(message), listen: (listener) => parentPort.on("message", listener) },
  {
    hold: (input) => (holds++, input),
    answer: async (held, job, task) => (started.push(job), { value: await jobs[job](held, task) }),
  },
);
