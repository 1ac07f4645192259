import * as v from "valibot";
import type { Memento } from "vscode";
import { Choices } from "../worker/choices";
import type { DataSummary } from "../worker/views/data";
import { type Source, whereOf } from "./sources";
import { Stored } from "./stored";

const MAX_ARRAYS = 200;

const Entry = v.object({ where: v.string(), name: v.optional(v.string()), fingerprint: v.number(), choices: Choices });
type Entry = v.InferOutput<typeof Entry>;

/** The user's choices for each array. An array is known by its file and its values or, once edited, by its name. */
export class ChoiceMemory {
  private readonly entries: Stored<Entry[]>;

  constructor(state: Memento) {
    this.entries = new Stored(state, "choices", v.array(Entry));
  }

  recall(source: Source, { name, fingerprint }: DataSummary): Choices {
    const inFile = (this.entries.get() ?? []).filter(({ where }) => where === whereOf(source));
    const entry =
      inFile.find((known) => known.fingerprint === fingerprint) ?? inFile.find((known) => name && known.name === name);
    return entry?.choices ?? {};
  }

  remember(source: Source, { name, fingerprint }: DataSummary, choices: Choices): void {
    const where = whereOf(source);
    const others = (this.entries.get() ?? []).filter(
      (known) => known.where !== where || known.fingerprint !== fingerprint,
    );
    this.entries.set([{ where, name, fingerprint, choices }, ...others].slice(0, MAX_ARRAYS));
  }
}
