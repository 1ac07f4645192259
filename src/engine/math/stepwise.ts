/** Long work that pauses now and then, with the share done if it knows it, so that its caller can do something else. */
export type Stepwise<Value> = Generator<number | undefined, Value>;

/** Does it all without a pause. */
export function completed<Value>(steps: Stepwise<Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
