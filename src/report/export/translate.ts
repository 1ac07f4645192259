// A typed formula in Python or R. It is written out from the parsed form, so none of the user's text becomes code.
import type { FunctionName } from "../../engine/formula/functions";
import type { Expression } from "../../engine/formula/parse";
import type { Language } from "./counterparts";

const same = (name: string): [string, string] => [`np.${name}(A)`, `${name}(A)`];

/** In scipy and in R, with A and B for the arguments. */
const CALLS: Record<FunctionName, [string, string]> = {
  exp: same("exp"),
  expm1: same("expm1"),
  log: same("log"),
  ln: same("log"),
  log10: same("log10"),
  log2: same("log2"),
  log1p: same("log1p"),
  sqrt: same("sqrt"),
  pow: ["np.power(A, B)", "`^`(A, B)"],
  abs: same("abs"),
  sin: same("sin"),
  cos: same("cos"),
  tan: same("tan"),
  atan: ["np.arctan(A)", "atan(A)"],
  sinh: same("sinh"),
  cosh: same("cosh"),
  tanh: same("tanh"),
  asinh: ["np.arcsinh(A)", "asinh(A)"],
  gamma: ["special.gamma(A)", "gamma(A)"],
  lgamma: ["special.gammaln(A)", "lgamma(A)"],
  factorial: ["special.gamma(A + 1)", "factorial(A)"],
  lfactorial: ["special.gammaln(A + 1)", "lfactorial(A)"],
  beta: ["special.beta(A, B)", "beta(A, B)"],
  lbeta: ["special.betaln(A, B)", "lbeta(A, B)"],
  choose: ["special.binom(A, B)", "choose(A, B)"],
  lchoose: ["np.log(special.binom(A, B))", "lchoose(A, B)"],
  logit: ["special.logit(A)", "qlogis(A)"],
  expit: ["special.expit(A)", "plogis(A)"],
  Phi: ["special.ndtr(A)", "pnorm(A)"],
  erf: ["special.erf(A)", "(2 * pnorm(sqrt(2) * (A)) - 1)"],
  erfc: ["special.erfc(A)", "(2 * pnorm(-sqrt(2) * (A)))"],
};

/** The keywords of both languages, and the names that a script's formulas rely on. */
const RESERVED = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield repeat function next TRUE FALSE NULL Inf
  NaN NA NA_integer_ NA_real_ NA_character_ NA_complex_ np special stats recursive`.split(/\s+/),
);

/** For each name, one that is free in both languages: itself wherever it can be. */
export function identifiersFor(names: readonly string[]): Map<string, string> {
  const identifiers = new Map<string, string>();
  const taken = new Set(["x", ...names]);
  for (const [i, name] of names.entries()) {
    let identifier = /^[A-Za-z]\w*$/.test(name) ? name : `theta${i + 1}`;
    while (RESERVED.has(identifier) || (identifier !== name && taken.has(identifier))) identifier += "_";
    taken.add(identifier);
    identifiers.set(name, identifier);
  }
  return identifiers;
}

export function numberIn(language: Language, value: number): string {
  return String(value).replace("Infinity", language === "r" ? "Inf" : "np.inf");
}

const BINDING = { "+": 1, "-": 1, "*": 2, "/": 2, "^": 4 };
const [SIGN, ATOM] = [3, 5];

/** A name without an identifier is x or a constant. */
export function translate(language: Language, expression: Expression, identifiers: Map<string, string>): string {
  const isR = language === "r";

  function constant(name: string): string {
    if (name === "x") return name;
    if (name === "e") return isR ? "exp(1)" : "np.e";
    return /^inf/i.test(name) ? numberIn(language, Infinity) : isR ? "base::pi" : "np.pi";
  }

  function piece(node: Expression): [text: string, binding: number] {
    if (node.type === "number") return [numberIn(language, node.value), ATOM];
    if (node.type === "name") return [identifiers.get(node.name) ?? constant(node.name), ATOM];
    if (node.type === "call") {
      const template = CALLS[node.name as FunctionName][Number(isR)];
      return [template.replace(/\b[AB]\b/g, (slot) => operand(node.args[slot === "A" ? 0 : 1], 0)), ATOM];
    }
    const { operator, left, right } = node;
    if (operator === "*" && left.type === "number" && left.value === -1) return [`-${operand(right, SIGN + 1)}`, SIGN];
    const binding = BINDING[operator];
    if (operator === "^") return [`${operand(left, ATOM)}${isR ? "^" : "**"}${operand(right, ATOM)}`, binding];
    return [`${operand(left, binding)} ${operator} ${operand(right, binding + 1)}`, binding];
  }

  function operand(node: Expression, least: number): string {
    const [text, binding] = piece(node);
    return binding < least ? `(${text})` : text;
  }

  return operand(expression, 0);
}
