import * as v from "valibot";
import type { Choices } from "../choices";
import type { Task } from "../protocol";
import type { Subject } from "../subject";

export interface ViewContext extends Task {
  subject: Subject;
  choices: Choices;
}

/** Something that the extension or the page can ask about a sample. Its value is plain data, and never the sample. */
export interface View<Args, Value> {
  args: v.GenericSchema<Args>;
  compute(context: ViewContext, args: Args): Value | Promise<Value>;
}

export const NoArgs = v.object({});

export const defineView = <Args, Value>(
  args: v.GenericSchema<Args>,
  compute: View<Args, Value>["compute"],
): View<Args, Value> => ({ args, compute });
