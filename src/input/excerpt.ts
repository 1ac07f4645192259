import { Refusal } from "../refusal";
import type { Place } from "./types";

/** Where a text was cut out of its document. */
export interface Excerpt {
  start: Required<Place>;
  /** The document goes on after it. */
  endsEarly: boolean;
}

export const WHOLE: Excerpt = { start: { line: 0, column: 0, offset: 0 }, endsEarly: false };

/** The answer may depend on text outside the excerpt. */
export class NeedsMore extends Refusal {}

/** How far a reader's patterns see before and after its position: a statement's lead, and a block comment. */
export const BEHIND = 1000;
const AHEAD = 21_000;

/** A reader says with this which positions it has reached. */
export type Reached = (from: number, to: number) => void;

/** Throws `NeedsMore` once a reader comes near a cut, so that an excerpt gives the document's answer or none. */
export const within =
  ({ start, endsEarly }: Excerpt, length: number): Reached =>
  (from, to) => {
    if ((start.offset > 0 && from < BEHIND) || (endsEarly && to > length - AHEAD))
      throw new NeedsMore("The data go on beyond this part of the text.");
  };
