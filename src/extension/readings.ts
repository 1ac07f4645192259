import * as v from "valibot";
import type { Memento } from "vscode";
import type { Choice, ColumnRoles, Layout } from "../input";
import { type Source, whereOf } from "./sources";
import { Stored } from "./stored";

const MOST_KEPT = 200;
/** A question is known by its first choices, which show the first values. */
const TELLING_CHOICES = 4;

const Name = v.optional(v.string());
const Answer = v.object({ where: v.string(), about: v.string(), label: v.string() });
const Roles = v.object({
  where: v.string(),
  about: v.string(),
  roles: v.object({ weights: Name, event: Name, upper: Name, group: Name }),
});

/** Choices that were offered for ambiguous input, and the one that was taken. */
export interface Settled {
  choices: Choice[];
  taken: Choice;
}

/** A table's columns are known by their names, whatever their values. */
const questionOf = (choices: Choice[]): string =>
  JSON.stringify(
    choices
      .slice(0, TELLING_CHOICES)
      .map(({ label, detail, options }) => (label === options.column ? label : [label, detail])),
  );

function put<Entry extends { where: string; about: string }>(store: Stored<Entry[]>, entry: Entry): void {
  const others = (store.get() ?? []).filter(({ where, about }) => where !== entry.where || about !== entry.about);
  store.set([entry, ...others].slice(0, MOST_KEPT));
}

const about = <Entry extends { where: string }>(store: Stored<Entry[]>, source: Source): Entry[] =>
  (store.get() ?? []).filter(({ where }) => where === whereOf(source));

/** How the user wants each file read: the answers to its ambiguities, and the columns that go with each column. */
export class ReadingMemory {
  private readonly answers: Stored<v.InferOutput<typeof Answer>[]>;
  private readonly roles: Stored<v.InferOutput<typeof Roles>[]>;

  constructor(state: Memento) {
    this.answers = new Stored(state, "answers", v.array(Answer));
    this.roles = new Stored(state, "roles", v.array(Roles));
  }

  /** The choice with one of these labels, which is then remembered, or else the one that was taken before. */
  answer(source: Source, choices: Choice[], labels: string[] = []): Choice | undefined {
    const question = questionOf(choices);
    const given = choices.find(({ label }) => labels.includes(label));
    if (given) put(this.answers, { where: whereOf(source), about: question, label: given.label });
    const earlier = about(this.answers, source).find((entry) => entry.about === question);
    return given ?? choices.find(({ label }) => label === earlier?.label);
  }

  recallRoles(source: Source): [string, ColumnRoles][] {
    return about(this.roles, source).map((entry) => [entry.about, entry.roles]);
  }

  /** Remembers the roles that were `chosen`, as they came to be `used`. */
  rememberRoles(source: Source, chosen: ColumnRoles, used: Layout["used"]): void {
    const roles = new Map(this.recallRoles(source)).get(used.column) ?? {};
    const changed = (["weights", "event", "upper", "group"] as const).filter((role) => chosen[role] !== undefined);
    for (const role of changed) roles[role] = used[role] ?? "";
    if (changed.length) put(this.roles, { where: whereOf(source), about: used.column, roles });
  }

  /** Forgets these answers, and the roles that go with `column`: with any column, if none could be read. */
  forget(source: Source, settled: Settled[], column?: string): void {
    const where = whereOf(source);
    const questions = settled.map(({ choices }) => questionOf(choices));
    this.answers.set(this.answers.get()?.filter((entry) => entry.where !== where || !questions.includes(entry.about)));
    this.roles.set(
      this.roles.get()?.filter((entry) => entry.where !== where || (column ?? entry.about) !== entry.about),
    );
  }
}
