import * as v from "valibot";
import type { Memento } from "vscode";

/** Raise it when a stored shape changes its meaning. What another version stored is then ignored. */
const FORMAT = 1;

/** A value kept in the workspace's state, and checked on the way back. */
export class Stored<Value> {
  constructor(
    private readonly state: Memento,
    private readonly key: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
  ) {}

  get(): Value | undefined {
    const stored = v.safeParse(v.object({ format: v.literal(FORMAT), value: this.schema }), this.state.get(this.key));
    return stored.success ? stored.output.value : undefined;
  }

  set(value: Value | undefined): void {
    void this.state.update(this.key, value && { format: FORMAT, value });
  }
}
