import { evaluator } from "./evaluate";
import { checkCalls, CONSTANTS, INFINITIES } from "./functions";
import { type Expression, formulaRefusal, namesIn } from "./parse";
import type { Clause } from "./where";

export type Definition = [name: string, value: Expression];

/** Sorts the names in a model into numbers, abbreviations and parameters. */
export class Names {
  private readonly numbers = new Map([...CONSTANTS, ...INFINITIES]);
  readonly definitions: Definition[] = [];
  /** The parameters, and x, that each abbreviation involves. */
  private readonly involved = new Map<string, string[]>();

  constructor(
    clauses: Clause[],
    private readonly text: string,
  ) {
    // In "0 < pi < 1" the only name is a parameter, whatever else it might mean.
    for (const clause of clauses) {
      const names = clause.type === "order" ? clause.chain.flatMap(namesIn) : clause.type === "real" ? [clause] : [];
      if (names.length === 1) this.numbers.delete(names[0].name);
    }
    const waiting = clauses.filter((clause) => clause.type === "definition");
    while (waiting.length) {
      const isWaiting = ({ name }: { name: string }): boolean => waiting.some((clause) => clause.name === name);
      const ready = waiting.findIndex(({ value }) => !namesIn(value).some(isWaiting));
      if (ready < 0) throw formulaRefusal(text, waiting[0].at, `${waiting[0].name} is defined in terms of itself`);
      this.define(waiting.splice(ready, 1)[0]);
    }
  }

  private define({ name, value, at }: Extract<Clause, { type: "definition" }>): void {
    if (name === "x") throw formulaRefusal(this.text, at, 'Give x a range, such as "x > 0" or "x = 0, 1, 2, ..."');
    if (this.involved.has(name)) throw formulaRefusal(this.text, at, `${name} is defined twice`);
    checkCalls(value, this.text);
    const involved = this.unknownsIn(value);
    if (involved.length) this.numbers.delete(name);
    else this.numbers.set(name, this.valueOf(value));
    this.involved.set(name, involved);
    this.definitions.push([name, value]);
  }

  unknownsIn(node: Expression): string[] {
    const names = namesIn(node).filter(({ name }) => !this.numbers.has(name));
    return [...new Set(names.flatMap(({ name }) => this.involved.get(name) ?? name))];
  }

  valueOf(node: Expression): number {
    return evaluator(node, [...this.numbers.keys()], this.text).evaluate([...this.numbers.values()]);
  }
}
