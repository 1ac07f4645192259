import type { Reading } from "../../input";
import type { Task } from "../protocol";
import { type Disk, type FileInput, readFileInput } from "./file";
import { type PairInput, pairOf } from "./pair";
import { type CursorInput, type SelectionInput, readCursorInput, readSelectionInput } from "./text";

/** Everything that the worker needs to read a sample. */
export type Input = SelectionInput | CursorInput | FileInput | PairInput<Input>;

export async function read(input: Input, task: Task, disk?: Disk): Promise<Reading> {
  switch (input.kind) {
    case "selection":
      return readSelectionInput(input);
    case "cursor":
      return readCursorInput(input);
    case "file":
      return readFileInput(input, task, disk);
    case "pair":
      return pairOf([await read(input.sides[0], task, disk), await read(input.sides[1], task, disk)], input);
  }
}
