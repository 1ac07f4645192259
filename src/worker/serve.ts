import type { FromWorker, Outcome, Port, Task, ToWorker } from "./protocol";

/** The longest that one request keeps the thread between checkpoints. */
const SLICE_MS = 12;
/** Each report of progress renders the page, so they are fewer. */
const REPORT_MS = 60;

export interface Service<Input, Held, Query> {
  hold(input: Input): Held;
  answer(held: Held, query: Query, task: Task): Promise<Outcome<unknown>>;
}

/** The worker's side of the protocol: answers requests side by side, and drops the cancelled ones. */
export function serve<Input, Held, Query>(
  port: Port<FromWorker, ToWorker<Input, Query>>,
  service: Service<Input, Held, Query>,
  /** Lets waiting messages in. */
  pause: () => Promise<unknown> = () => new Promise((resolve) => setTimeout(resolve)),
): void {
  const inputs = new Map<number, Held>();
  const requests = new Map<number, AbortController>();
  /** The request that the client takes to have the thread. It must be right, or cancelled work would not be cut short. */
  let running: number | undefined;

  async function answer(id: number, held: Held, query: Query): Promise<void> {
    const controller = new AbortController();
    requests.set(id, controller);
    let sliceEnd = -Infinity;
    let reported = performance.now();
    const checkpoint = async (fraction?: number): Promise<void> => {
      if (running === id && performance.now() < sliceEnd) return;
      await pause();
      controller.signal.throwIfAborted();
      const isDue = performance.now() > reported + REPORT_MS;
      if (isDue) reported = performance.now();
      running = id;
      port.post({ type: "running", id, fraction: isDue ? fraction : undefined });
      sliceEnd = performance.now() + SLICE_MS;
    };
    try {
      // A request that was cancelled while it waited in the queue ends here.
      await checkpoint();
      port.post({ type: "done", id, outcome: await service.answer(held, query, { checkpoint }) });
    } catch (error) {
      const bug = { problem: { message: `Likelihood Lens failed on this input (${String(error)}).` } };
      port.post({ type: "done", id, outcome: controller.signal.aborted ? undefined : bug });
    } finally {
      requests.delete(id);
    }
  }

  port.listen((message) => {
    switch (message.type) {
      case "hold":
        return inputs.set(message.input, service.hold(message.content));
      case "release":
        return inputs.delete(message.input);
      case "ask":
        return answer(message.id, inputs.get(message.input)!, message.query);
      case "cancel":
        return requests.get(message.id)?.abort();
    }
  });
}
