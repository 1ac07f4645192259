// A Pratt parser for arithmetic. Formulas are parsed and walked, never run as code.
import { Refusal } from "../../refusal";

export type Operator = "+" | "-" | "*" | "/" | "^";

/** `at` is the node's offset in the text. */
export type Expression =
  | { type: "number"; value: number }
  | { type: "name"; name: string; at: number }
  | { type: "call"; name: string; args: Expression[]; at: number }
  | { type: "binary"; operator: Operator; left: Expression; right: Expression };

const LONGEST_FORMULA = 1000;
const DEEPEST_NESTING = 50;

interface Token {
  text: string;
  at: number;
}

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?|[\p{L}_][\p{L}\d₀-₉_]*|\*\*|\S/gu;
const SYNONYMS = new Map(Object.entries({ "**": "^", "−": "-", "×": "*", "·": "*" }));
const BINDING = new Map(Object.entries({ "+": 1, "-": 1, "*": 2, "/": 2, "^": 4 }));

/** Between products and powers, so that -x^2 is −(x²). */
const SIGN_BINDING = 3;

/** For a token that is out of place, what was probably meant. */
const ADVICE: [RegExp, string][] = [
  [/^(?!or$)[\p{L}\d(]/u, "Is a * or a comma missing?"],
  [/^!/, "Write factorial(x), or lfactorial(x) for its log."],
  [/^\|/, "Write abs(…) for an absolute value."],
  [/^[²³]/, "Write a power with ^."],
  [/^[[{]/, "Use round brackets."],
];

export function formulaRefusal(text: string, at: number, problem: string, advice?: string): Refusal {
  return new Refusal(`${problem}, at character ${at + 1} of "${text}".${advice ? ` ${advice}` : ""}`, { offset: at });
}

export function checkLength(text: string, what: string): void {
  if (text.length > LONGEST_FORMULA)
    throw new Refusal(`${what} has ${text.length} characters, and the limit is ${LONGEST_FORMULA}.`);
}

/** The names in an expression, from left to right. */
export function namesIn(node: Expression): Extract<Expression, { type: "name" }>[] {
  if (node.type === "number") return [];
  if (node.type === "name") return [node];
  return (node.type === "call" ? node.args : [node.left, node.right]).flatMap(namesIn);
}

/** Parses the text, or the part of it between two offsets. */
export function parseFormula(text: string, from: number = 0, to: number = text.length): Expression {
  checkLength(text, "The formula");
  const tokens: Token[] = [...text.slice(from, to).matchAll(TOKEN)].map(({ 0: found, index }) => ({
    text: SYNONYMS.get(found) ?? found,
    at: from + index,
  }));
  let position = 0;
  const peek = (): Token => tokens[position] ?? { text: "", at: to };
  const accept = (wanted: string): boolean => peek().text === wanted && ++position > 0;

  function expected(what: string): Refusal {
    const { at } = peek();
    const found = peek().text || text.charAt(at);
    const problem = `Expected ${what} but ${found ? `found "${found}"` : "the formula ends"}`;
    return formulaRefusal(text, at, problem, ADVICE.find(([token]) => token.test(found))?.[1]);
  }

  function closed<T>(inner: T): T {
    if (!accept(")")) throw expected('an operator or ")"');
    return inner;
  }

  function operand(depth: number): Expression {
    const { text: word, at } = peek();
    if (accept("(")) return closed(expression(0, depth));
    if (accept("+")) return expression(SIGN_BINDING, depth);
    if (accept("-"))
      return {
        type: "binary",
        operator: "*",
        left: { type: "number", value: -1 },
        right: expression(SIGN_BINDING, depth),
      };
    if (/^\.?\d/.test(word) && accept(word)) return { type: "number", value: Number(word) };
    if (!(/^[\p{L}_]/u.test(word) && accept(word))) throw expected('a number, a name or "("');
    if (!accept("(")) return { type: "name", name: word, at };
    const args = [expression(0, depth)];
    while (accept(",")) args.push(expression(0, depth));
    return closed({ type: "call", name: word, args, at });
  }

  function expression(weakest: number, depth: number): Expression {
    if (depth > DEEPEST_NESTING) throw formulaRefusal(text, peek().at, `Nested more than ${DEEPEST_NESTING} deep`);
    let left = operand(depth + 1);
    for (let binding; (binding = BINDING.get(peek().text) ?? 0) > weakest;) {
      const operator = tokens[position++].text as Operator;
      // A power groups to the right.
      left = {
        type: "binary",
        operator,
        left,
        right: expression(operator === "^" ? SIGN_BINDING : binding, depth + 1),
      };
    }
    return left;
  }

  const whole = expression(0, 0);
  if (position < tokens.length) throw expected("an operator");
  return whole;
}
