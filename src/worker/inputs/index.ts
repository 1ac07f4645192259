import type { Reading } from "../../input";
import { type CursorInput, type SelectionInput, readCursorInput, readSelectionInput } from "./text";

/** Everything that the worker needs to read a sample. */
export type Input = SelectionInput | CursorInput;

export function read(input: Input): Promise<Reading> {
  switch (input.kind) {
    case "selection":
      return readSelectionInput(input);
    case "cursor":
      return readCursorInput(input);
  }
}
