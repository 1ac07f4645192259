export interface RefusalDetail {
  /** Position in the sample of the value at fault. */
  index?: number;
  /** Position in the text (a document or a formula) of the character at fault. */
  offset?: number;
  /** Which text of a typed model is at fault. */
  field?: "formula" | "where";
  /** Id of a model that can take the data. */
  suggestion?: string;
}

/** Input that has no answer. The message is written for the user; any other error is a bug. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";

  constructor(
    message: string,
    readonly detail: RefusalDetail = {},
  ) {
    super(message);
  }
}

/** The job's result, or the refusal that it throws. */
export function orRefusal<T>(job: () => T): T | Refusal {
  try {
    return job();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** The job's result, or undefined if it is refused. */
export function unlessRefused<T>(job: () => T): T | undefined {
  const outcome = orRefusal(job);
  return outcome instanceof Refusal ? undefined : outcome;
}
