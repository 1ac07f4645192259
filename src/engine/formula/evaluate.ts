import { CONSTANTS, FUNCTIONS, OPERATORS } from "./functions";
import { type Expression, formulaRefusal } from "./parse";

export interface Evaluator {
  /** Takes one value for each of the names that it was built with. */
  evaluate(values: readonly number[]): number;
  /** The indices of the names that occur in it. */
  uses: number[];
}

/** `text` is what the expression was parsed from, for messages. */
export function evaluator(expression: Expression, names: readonly string[], text: string): Evaluator {
  const uses = new Set<number>();
  function build(node: Expression): Evaluator["evaluate"] {
    switch (node.type) {
      case "number":
        return () => node.value;
      case "name": {
        const index = names.indexOf(node.name);
        const constant = CONSTANTS.get(node.name);
        if (index >= 0) {
          uses.add(index);
          return (values) => values[index];
        }
        if (constant !== undefined) return () => constant;
        throw formulaRefusal(text, node.at, `"${node.name}" is not one of ${names.join(", ")}`);
      }
      case "call": {
        const f = FUNCTIONS.get(node.name);
        if (!f)
          throw formulaRefusal(
            text,
            node.at,
            `"${node.name}" is not one of the functions ${[...FUNCTIONS.keys()].join(", ")}`,
          );
        if (node.args.length !== 1) throw formulaRefusal(text, node.at, `${node.name} takes one argument`);
        const argument = build(node.args[0]);
        return (values) => f(argument(values));
      }
      case "binary": {
        const [operate, left, right] = [OPERATORS[node.operator], build(node.left), build(node.right)];
        return (values) => operate(left(values), right(values));
      }
    }
  }
  return { evaluate: build(expression), uses: [...uses] };
}
