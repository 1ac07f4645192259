import type { Stepwise } from "../engine";
import type { Task } from "./protocol";

/** Long work that gives way at each step. Requests take turns at it, and a cancelled one leaves its progress to the next. */
export class Job<Value> {
  /** Present once it has ended. */
  value?: Value;
  private failure?: unknown;

  constructor(private readonly steps: Stepwise<Value>) {}

  async finish({ checkpoint }: Task): Promise<Value> {
    while (this.value === undefined) {
      const step = this.next();
      if (step.done) this.value = step.value;
      else await checkpoint(step.value);
    }
    return this.value;
  }

  /** A generator that has thrown would seem to have ended. */
  private next(): IteratorResult<number | undefined, Value> {
    if (this.failure) throw this.failure;
    try {
      return this.steps.next();
    } catch (error) {
      this.failure = error;
      throw error;
    }
  }
}
