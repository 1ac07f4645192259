import type { Reading } from "../../input";
import type { Task } from "../protocol";
import { type Disk, type FileInput, readFileInput } from "./file";
import { type CursorInput, type SelectionInput, readCursorInput, readSelectionInput } from "./text";

/** Everything that the worker needs to read a sample. */
export type Input = SelectionInput | CursorInput | FileInput;

export function read(input: Input, task: Task, disk?: Disk): Promise<Reading> {
  switch (input.kind) {
    case "selection":
      return readSelectionInput(input);
    case "cursor":
      return readCursorInput(input);
    case "file":
      return readFileInput(input, task, disk);
  }
}
