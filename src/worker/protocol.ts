import type { Choice, Place } from "../input";

/** One end of a message channel, be it a Node worker or a web worker. */
export interface Port<Outgoing, Incoming> {
  post(message: Outgoing): void;
  listen(listener: (message: Incoming) => void): void;
}

/** A refusal, or the report of a bug, as plain data. */
export interface Problem {
  message: string;
  /** Where the value at fault is. */
  place?: Place;
  /** Where in the document the character is that could not be read. */
  offset?: number;
  /** Which text of a typed model is at fault, and where in it. */
  inFormula?: { field: "formula" | "where"; offset?: number };
  /** Nothing there looks like data, as opposed to data that cannot be read. */
  noData?: boolean;
  /** The input was an excerpt, and too short to tell what is there. */
  needsMore?: boolean;
  /** The user stopped the work, and can resume it. */
  cancelled?: boolean;
  /** Id of a model that can take the data. */
  suggestion?: string;
  /** The ways to read ambiguous input. */
  choices?: Choice[];
}

export type Outcome<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: Problem };

/** The worker holds inputs by number, so that a text crosses over once however often it is asked about. */
export type ToWorker<Input, Query> =
  | { type: "hold"; input: number; content: Input }
  | { type: "release"; input: number }
  | { type: "ask"; id: number; input: number; query: Query }
  | { type: "cancel"; id: number };

export type FromWorker =
  /** This request is about to have the thread. */
  | { type: "running"; id: number; fraction?: number }
  /** A cancelled request has no outcome. */
  | { type: "done"; id: number; outcome?: Outcome<unknown> };

/** Given to work that may take long. */
export interface Task {
  /**
   * Reports progress from 0 to 1, lets other requests run, and throws if this one was cancelled. It is cheap enough to
   * await after each small step. Work that never calls it is cancelled by replacing the worker.
   */
  checkpoint(fraction?: number): Promise<void>;
}
