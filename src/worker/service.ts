import { Ambiguity, NeedsMore, type Place } from "../input";
import { Refusal } from "../refusal";
import { groupOrWhole } from "./groups";
import { type Input, read } from "./inputs";
import type { Disk } from "./inputs/file";
import { NoData } from "./inputs/text";
import type { Problem, Task } from "./protocol";
import type { Service } from "./serve";
import { Subject } from "./subject";
import { type Query, answer } from "./views";

interface Held {
  input: Input;
  disk?: Disk;
  subject?: Subject;
  /** Ends when the request that is reading the input does. */
  reading?: Promise<unknown>;
}

/** One request reads at a time. If it is cancelled or refused, the next tries for itself. */
async function subjectOf(held: Held, task: Task): Promise<Subject> {
  while (held.reading) await held.reading;
  if (held.subject) return held.subject;
  const subject = read(held.input, task, held.disk).then((reading) => (held.subject = new Subject(reading)));
  held.reading = Promise.allSettled([subject]).then(() => (held.reading = undefined));
  return subject;
}

function problemOf(refusal: Refusal, subject?: Subject): Problem {
  const { index, offset, field, suggestion } = refusal.detail;
  // Once the data are read, an offset is one into a formula.
  const place: Place | undefined = index === undefined ? undefined : subject?.reading.placeOf(index);
  return {
    message: refusal.message,
    place,
    offset: subject ? undefined : offset,
    inFormula: field && { field, offset },
    suggestion,
    noData: refusal instanceof NoData,
    needsMore: refusal instanceof NeedsMore,
    choices: refusal instanceof Ambiguity ? refusal.choices : undefined,
  };
}

/** What the worker does: reads each input once, and computes views of it. */
export const service: Service<Input, Held, Query> = {
  hold: (input) => ({ input }),
  async answer(held, query, task) {
    let subject: Subject | undefined;
    const { choices } = query;
    const readSubject = async (): Promise<Subject> =>
      (subject = groupOrWhole(await subjectOf(held, task), choices.group));
    try {
      return { value: await answer({ ...task, input: held.input, choices, readSubject }, query) };
    } catch (error) {
      if (error instanceof Refusal) return { problem: problemOf(error, subject) };
      throw error;
    }
  },
};
