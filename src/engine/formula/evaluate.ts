import { ARGUMENTS, calleeOf, CONSTANTS, OPERATORS } from "./functions";
import { type Expression, formulaRefusal } from "./parse";

interface Evaluator {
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
        const callee = calleeOf(node, text);
        const args = node.args.map(build);
        if ("body" in callee) {
          const { evaluate } = evaluator(callee.body, ARGUMENTS, "");
          return (values) => evaluate(args.map((argument) => argument(values)));
        }
        return (values) => callee.evaluate(args[0](values));
      }
      case "binary": {
        const [operate, left, right] = [OPERATORS[node.operator], build(node.left), build(node.right)];
        return (values) => operate(left(values), right(values));
      }
    }
  }
  return { evaluate: build(expression), uses: [...uses] };
}
