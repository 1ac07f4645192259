// A typed model in TeX. It is built from the parsed form, so none of the user's text can become markup.
import type { Expression } from "./parse";
import type { Specification } from "./specification";

const GREEK = new Set(
  "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi psi omega".split(" "),
);
const COMMANDS = new Set(["exp", "log", "ln", "sin", "cos", "tan", "sinh", "cosh", "tanh", "Phi"]);
const SPECIAL = new Map(Object.entries({ gamma: "\\Gamma", lgamma: "\\log\\Gamma", beta: "B", lbeta: "\\log B" }));

/** How tightly a piece holds together. */
const [SUM, PRODUCT, ATOM] = [0, 1, 2];

export function symbolOf(name: string): string {
  const [, stem, index] = /^(.+?)(?:_?(\d+))?$/u.exec(name) as RegExpExecArray;
  const base = GREEK.has(stem)
    ? `\\${stem}`
    : /^\p{L}$/u.test(stem)
      ? stem
      : `\\mathit{${stem.replaceAll("_", "\\_")}}`;
  return index ? `{${base}}_{${index}}` : `{${base}}`;
}

const bracketed = (inner: string): string => `\\left(${inner}\\right)`;

function operand(node: Expression, least: number): string {
  const [text, tightness] = piece(node);
  return tightness < least ? bracketed(text) : text;
}

const whole = (node: Expression): string => operand(node, SUM);

function piece(node: Expression): [string, number] {
  if (node.type === "name") return [symbolOf(node.name), ATOM];
  if (node.type === "number") {
    const [digits, exponent] = String(node.value).replace("Infinity", "\\infty").split("e");
    return exponent ? [`${digits} \\times 10^{${Number(exponent)}}`, PRODUCT] : [digits, ATOM];
  }
  if (node.type === "call") {
    const { name } = node;
    const args = node.args.map(whole).join(", ");
    if (name === "sqrt") return [`\\sqrt{${args}}`, ATOM];
    if (name === "abs") return [`\\left|${args}\\right|`, ATOM];
    return [
      (SPECIAL.get(name) ?? (COMMANDS.has(name) ? `\\${name}` : `\\operatorname{${name}}`)) + bracketed(args),
      ATOM,
    ];
  }
  const { operator, left, right } = node;
  if (operator === "/") return [`\\frac{${whole(left)}}{${whole(right)}}`, PRODUCT];
  if (operator === "^") return [`{${operand(left, ATOM)}}^{${whole(right)}}`, PRODUCT];
  if (operator !== "*") return [`${whole(left)} ${operator} ${operand(right, PRODUCT)}`, SUM];
  const second = operand(right, PRODUCT);
  if (left.type === "number" && left.value === -1) return [`-${second}`, SUM];
  // A leading minus needs no brackets: (−a)·b is −a·b.
  const first =
    left.type === "binary" && left.operator === "*" ? piece(left) : ([operand(left, PRODUCT), PRODUCT] as const);
  return [`${first[0]} ${/^\{*(\d|\\frac)/.test(second) ? "\\cdot" : "\\,"} ${second}`, first[1]];
}

export function texOf({ logDensity, definitions, isCounts }: Specification): string {
  const defined = definitions.map(([name, value]) => `${symbolOf(name)} = ${whole(value)}`);
  return [`\\log ${isCounts ? "P" : "f"}(x) = ${whole(logDensity)}`, ...defined].join(", \\quad ");
}
