import * as v from "valibot";
import type { Choices } from "../choices";
import type { Input } from "../inputs";
import type { Task } from "../protocol";
import type { Subject } from "../subject";

export interface Request extends Task {
  input: Input;
  choices: Choices;
  /** Reads the input as a sample, or recalls it. */
  readSubject(): Promise<Subject>;
}

/** Something that the extension or the page can ask about an input. Its value is plain data, and never the sample. */
export interface View<Args, Value> {
  args: v.GenericSchema<Args>;
  answer(request: Request, args: Args): Promise<Value>;
}

export interface ViewContext extends Task {
  subject: Subject;
  choices: Choices;
}

export const NoArgs = v.object({});

/** A view of a sample. */
export const defineView = <Args, Value>(
  args: v.GenericSchema<Args>,
  compute: (context: ViewContext, args: Args) => Value | Promise<Value>,
): View<Args, Value> => ({
  args,
  async answer({ readSubject, choices, checkpoint }, parsed) {
    const subject = await readSubject();
    await checkpoint();
    return compute({ subject, choices, checkpoint }, parsed);
  },
});
