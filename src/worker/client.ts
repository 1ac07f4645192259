import type { FromWorker, Outcome, Port, ToWorker } from "./protocol";

/** How long a cancelled request may keep the thread. Replacing the worker costs about as much. */
const GRACE_MS = 250;
/** Enough for the panel, a sample to compare it with and the selection. */
const HELD_INPUTS = 4;

export interface Thread<Input, Query> extends Port<ToWorker<Input, Query>, FromWorker> {
  onDeath(listener: (cause: string) => void): void;
  terminate(): void;
}

export interface AskOptions {
  /** Aborting it rejects the request at once, so that no stale answer arrives. */
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

interface Request<Input, Query> extends AskOptions {
  input: Input;
  query: Query;
  /** Whether a worker has already died while this request was waiting. */
  retried: boolean;
  finish(outcome: Outcome<unknown>): void;
}

/** The host's side of the protocol. Starts the worker on first use, and replaces one that is stuck or dead. */
export class WorkerClient<Input, Query> {
  private thread?: Thread<Input, Query>;
  private readonly requests = new Map<number, Request<Input, Query>>();
  /** What the worker holds, least recently used first. */
  private readonly held = new Map<Input, number>();
  private running?: number;
  private watchdog?: ReturnType<typeof setTimeout>;
  private lastId = 0;

  constructor(private readonly spawn: () => Thread<Input, Query>) {}

  ask(input: Input, query: Query, options: AskOptions = {}): Promise<Outcome<unknown>> {
    const { signal } = options;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++this.lastId;
      const cancel = (): void => {
        this.requests.delete(id);
        this.thread?.post({ type: "cancel", id });
        if (this.running === id) this.setRunning(id);
        reject(signal?.reason);
      };
      const finish = (outcome: Outcome<unknown>): void => {
        this.requests.delete(id);
        signal?.removeEventListener("abort", cancel);
        resolve(outcome);
      };
      signal?.addEventListener("abort", cancel, { once: true });
      const request = { ...options, input, query, retried: false, finish };
      this.requests.set(id, request);
      this.send(id, request);
    });
  }

  dispose(): void {
    this.thread?.terminate();
    this.thread = undefined;
    this.held.clear();
    this.setRunning(undefined);
  }

  private send(id: number, { input: content, query }: Request<Input, Query>): void {
    const thread = (this.thread ??= this.start());
    const input = this.held.get(content) ?? ++this.lastId;
    if (!this.held.delete(content)) thread.post({ type: "hold", input, content });
    this.held.set(content, input);
    thread.post({ type: "ask", id, input, query });
    if (this.held.size > HELD_INPUTS) {
      const [[oldest, oldestId]] = this.held;
      this.held.delete(oldest);
      thread.post({ type: "release", input: oldestId });
    }
  }

  private start(): Thread<Input, Query> {
    const thread = this.spawn();
    thread.listen((message) => thread === this.thread && this.receive(message));
    thread.onDeath((cause) => thread === this.thread && this.recover(cause));
    return thread;
  }

  private receive(message: FromWorker): void {
    const request = this.requests.get(message.id);
    if (message.type === "running") {
      this.setRunning(message.id);
      if (message.fraction !== undefined) request?.onProgress?.(message.fraction);
    } else {
      if (this.running === message.id) this.setRunning(undefined);
      if (message.outcome) request?.finish(message.outcome);
    }
  }

  /** Only work that nobody waits for is cut short. */
  private setRunning(id: number | undefined): void {
    this.running = id;
    clearTimeout(this.watchdog);
    if (id !== undefined && !this.requests.has(id)) this.watchdog = setTimeout(() => this.replace(), GRACE_MS);
  }

  /** A request gets a second worker, but no third: it may be what kills them. */
  private recover(cause: string): void {
    for (const [id, request] of this.requests) {
      if (this.running !== undefined && this.running !== id) continue;
      if (request.retried) request.finish({ problem: { message: `The analysis stopped: ${cause}` } });
      request.retried = true;
    }
    this.replace();
  }

  private replace(): void {
    this.dispose();
    for (const [id, request] of this.requests) this.send(id, request);
  }
}
