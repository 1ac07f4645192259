import digamma from "@stdlib/math-base-special-digamma";
import gammaln from "@stdlib/math-base-special-gammaln";
import trigamma from "@stdlib/math-base-special-trigamma";
import { expit, logit, softplus } from "../math/logs";
import { normalLogTail } from "../math/tails";
import { type Expression, formulaRefusal, namesIn, type Operator, parseFormula } from "./parse";

/** Γ(x), by the reflection formula below 0. */
function gamma(x: number): number {
  return x > 0 ? Math.exp(gammaln(x)) : Math.PI / (Math.sin(Math.PI * x) * Math.exp(gammaln(1 - x)));
}

/** What the arguments are called in the tables below. */
export const ARGUMENTS: readonly string[] = ["a", "b"];

export interface Primitive {
  evaluate(a: number): number;
  /** The derivative, as a formula. Absent for those that only a second derivative holds. */
  slope?: string;
}

/** A function that is short for a formula. */
interface Shorthand {
  body: Expression;
}

const primitive = (evaluate: Primitive["evaluate"], slope?: string): Primitive => ({ evaluate, slope });
const shorthand = (text: string): Shorthand => ({ body: parseFormula(text) });

const OFFERED = {
  exp: primitive(Math.exp, "exp(a)"),
  expm1: primitive(Math.expm1, "exp(a)"),
  log: primitive(Math.log, "1/a"),
  ln: shorthand("log(a)"),
  log10: shorthand("log(a)/log(10)"),
  log2: shorthand("log(a)/log(2)"),
  log1p: primitive(Math.log1p, "1/(1 + a)"),
  sqrt: shorthand("a^0.5"),
  pow: shorthand("a^b"),
  abs: primitive(Math.abs, "sign(a)"),
  sin: primitive(Math.sin, "cos(a)"),
  cos: primitive(Math.cos, "-sin(a)"),
  tan: primitive(Math.tan, "1 + tan(a)^2"),
  atan: primitive(Math.atan, "1/(1 + a^2)"),
  sinh: primitive(Math.sinh, "cosh(a)"),
  cosh: shorthand("(exp(a) + exp(-a))/2"),
  tanh: primitive(Math.tanh, "1 - tanh(a)^2"),
  asinh: primitive(Math.asinh, "(1 + a^2)^-0.5"),
  gamma: primitive(gamma, "gamma(a)*digamma(a)"),
  lgamma: primitive(gammaln, "digamma(a)"),
  factorial: shorthand("gamma(a + 1)"),
  lfactorial: shorthand("lgamma(a + 1)"),
  beta: shorthand("exp(lbeta(a, b))"),
  lbeta: shorthand("lgamma(a) + lgamma(b) - lgamma(a + b)"),
  choose: shorthand("exp(lchoose(a, b))"),
  lchoose: shorthand("lgamma(a + 1) - lgamma(b + 1) - lgamma(a - b + 1)"),
  logit: primitive(logit, "1/(a*(1 - a))"),
  expit: primitive(expit, "expit(a)*expit(-a)"),
  Phi: shorthand("exp(logPhi(a))"),
  erf: shorthand("2*Phi(a*sqrt(2)) - 1"),
  erfc: shorthand("2*Phi(-a*sqrt(2))"),
};

export type FunctionName = keyof typeof OFFERED;

/** Those that users can write, and those that derivatives and simplification bring in. */
export const FUNCTIONS: ReadonlyMap<string, Primitive | Shorthand> = new Map(
  Object.entries({
    ...OFFERED,
    sign: primitive(Math.sign, "0"),
    softplus: primitive(softplus, "expit(a)"),
    logPhi: primitive((a) => normalLogTail("lower", a), "exp(-a^2/2 - logPhi(a))/sqrt(2*pi)"),
    digamma: primitive(digamma, "trigamma(a)"),
    trigamma: primitive(trigamma),
  }),
);

/** The function that a call names. `text` is what it was parsed from; the tables' own formulas have none. */
export function calleeOf(call: Extract<Expression, { type: "call" }>, text: string): Primitive | Shorthand {
  const { name, args, at } = call;
  const callee = FUNCTIONS.get(name);
  if (!callee || (text && !Object.hasOwn(OFFERED, name)))
    throw formulaRefusal(text, at, `"${name}" is not one of the functions ${Object.keys(OFFERED).join(", ")}`);
  const takesTwo = "body" in callee && namesIn(callee.body).some((node) => node.name === ARGUMENTS[1]);
  if (args.length !== (takesTwo ? 2 : 1))
    throw formulaRefusal(text, at, `${name} takes ${takesTwo ? "two arguments" : "one argument"}`);
  return callee;
}

export function checkCalls(node: Expression, text: string): void {
  if (node.type === "call") calleeOf(node, text);
  const children = node.type === "call" ? node.args : node.type === "binary" ? [node.left, node.right] : [];
  for (const child of children) checkCalls(child, text);
}

export const INFINITIES: ReadonlyMap<string, number> = new Map(
  ["inf", "Inf", "Infinity"].map((name) => [name, Infinity]),
);

export const CONSTANTS: ReadonlyMap<string, number> = new Map(Object.entries({ pi: Math.PI, π: Math.PI, e: Math.E }));

export const OPERATORS: Record<Operator, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
};
