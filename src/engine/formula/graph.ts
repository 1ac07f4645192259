// Formulas as a graph in which equal terms are one node, simplified as they are built.
import { Refusal } from "../../refusal";
import { logAddExp } from "../math/logs";
import { FUNCTIONS, type Primitive } from "./functions";

export interface Term {
  /** Arguments have lower ids than the terms that use them. */
  id: number;
  /** `total` is Σ w·(its argument) over the points. */
  op: "number" | "x" | "coordinate" | "add" | "multiply" | "power" | "logAddExp" | "call" | "total";
  /** The number, the exponent, the coordinate's index or the function's name. */
  detail: number | string;
  args: Term[];
  /** What it depends on: `POINTS` and a `coordinateBit` for each coordinate. */
  uses: number;
  /** Whether it has a value for each point. */
  isArray: boolean;
  /** Known never to be negative. */
  isPositive: boolean;
}

export const POINTS = 1;
export const coordinateBit = (index: number): number => 2 << index;

const MOST_TERMS = 20_000;

/** 0·∞ is 0, as in 0·log 0. */
export function times(a: number, b: number): number {
  const product = a * b;
  return product === product || a !== a || b !== b ? product : 0;
}

export const primitiveOf = (name: Term["detail"]): Primitive => FUNCTIONS.get(name as string) as Primitive;

const valueOf = (term: Term): number | undefined => (term.op === "number" ? (term.detail as number) : undefined);
const isCall = (term: Term, name: string): boolean => term.op === "call" && term.detail === name;
const rank = (term: Term): number => (term.op === "number" ? 0 : term.isArray ? 2 : 1);

/** Numbers first, then scalars, then arrays. */
const ordered = (a: Term, b: Term): Term[] => ((rank(a) - rank(b) || a.id - b.id) <= 0 ? [a, b] : [b, a]);

export class Graph {
  private readonly terms = new Map<string, Term>();

  node(op: Term["op"], detail: Term["detail"], args: Term[], isPositive: boolean = false): Term {
    const key = `${op} ${detail} ${args.map(({ id }) => id).join()}`;
    let term = this.terms.get(key);
    if (term) return term;
    if (this.terms.size >= MOST_TERMS)
      throw new Refusal(`The formula and its derivatives have more than ${MOST_TERMS} terms, which is the limit.`);
    const own = op === "coordinate" ? coordinateBit(detail as number) : op === "x" || op === "total" ? POINTS : 0;
    const uses = args.reduce((all, argument) => all | argument.uses, own);
    const isArray = op === "x" || (op !== "total" && args.some((argument) => argument.isArray));
    this.terms.set(key, (term = { id: this.terms.size, op, detail, args, uses, isArray, isPositive }));
    return term;
  }

  number(value: number): Term {
    return this.node("number", value, [], value >= 0);
  }

  add(left: Term, right: Term): Term {
    const [a, b] = ordered(left, right);
    const [first, second] = [valueOf(a), valueOf(b)];
    if (first !== undefined && second !== undefined) return this.number(first + second);
    if (first === 0) return b;
    if (first === -1 && isCall(b, "exp")) return this.call("expm1", b.args[0]);
    if (first === 1 && b.op === "multiply" && valueOf(b.args[0]) === -1) {
      const [, taken] = b.args;
      if (isCall(taken, "expit")) return this.call("expit", this.negate(taken.args[0]));
      if (isCall(taken, "exp")) return this.negate(this.call("expm1", taken.args[0]));
    }
    return this.node("add", "", [a, b], a.isPositive && b.isPositive);
  }

  negate(a: Term): Term {
    return this.multiply(this.number(-1), a);
  }

  subtract(a: Term, b: Term): Term {
    return this.add(a, this.negate(b));
  }

  /** Scalar factors are gathered in front, where a total can take them out. */
  multiply(left: Term, right: Term): Term {
    const [a, b] = ordered(left, right);
    const [first, second] = [valueOf(a), valueOf(b)];
    if (first !== undefined && second !== undefined) return this.number(times(first, second));
    if (first === 0 || first === 1) return first ? b : a;
    for (const [product, other] of [
      [b, a],
      [a, b],
    ]) {
      if (product.op !== "multiply" || rank(product.args[0]) >= rank(product)) continue;
      const [factor, rest] = product.args;
      if (rank(other) === rank(product)) return this.multiply(factor, this.multiply(rest, other));
      if (rank(other) < rank(product)) return this.multiply(this.multiply(factor, other), rest);
    }
    return this.node("multiply", "", [a, b], a === b || (a.isPositive && b.isPositive));
  }

  power(base: Term, power: Term): Term {
    const exponent = valueOf(power);
    if (exponent === undefined) return this.call("exp", this.multiply(power, this.log(base)));
    if (base.op === "number") return this.number((base.detail as number) ** exponent);
    if (exponent === 0 || exponent === 1) return exponent ? base : this.number(1);
    // √(a²) has a kink, which only abs makes known.
    if (base.op === "power" && base.detail === 2 && !Number.isInteger(exponent))
      return this.power(this.call("abs", base.args[0]), this.number(2 * exponent));
    if (isCall(base, "exp")) return this.call("exp", this.multiply(power, base.args[0]));
    return this.node("power", exponent, [base], base.isPositive || Math.abs(exponent % 2) !== 1);
  }

  call(name: string, a: Term): Term {
    if (a.op === "number") return this.number(primitiveOf(name).evaluate(a.detail as number));
    if (name === "log") return this.log(a);
    if (name === "log1p") return this.log(this.add(this.number(1), a));
    if (name === "abs" && a.isPositive) return a;
    if (name === "abs" && a.op === "multiply")
      return this.multiply(this.call(name, a.args[0]), this.call(name, a.args[1]));
    const keepsSign = ["gamma", "expm1", "sinh", "tanh", "atan", "asinh"].includes(name);
    return this.node("call", name, [a], keepsSign ? a.isPositive : ["exp", "abs", "expit", "softplus"].includes(name));
  }

  private readonly logs = new Map<Term, Term>();

  /** Takes the log inside wherever signs allow, so that log(r·exp(−r·x)) neither underflows nor loses digits. */
  private log(a: Term): Term {
    let log = this.logs.get(a);
    if (!log) this.logs.set(a, (log = this.expandedLog(a) ?? this.node("call", "log", [a])));
    return log;
  }

  private expandedLog(term: Term): Term | undefined {
    const [a, b] = term.args;
    if (term.op === "number") return this.number(Math.log(term.detail as number));
    if (isCall(term, "exp")) return a;
    if (isCall(term, "gamma") && a.isPositive) return this.call("lgamma", a);
    if (isCall(term, "expit")) return this.negate(this.call("softplus", this.negate(a)));
    if (term.op === "multiply" && (a.isPositive || b.isPositive)) return this.add(this.log(a), this.log(b));
    if (term.op === "power" && (a.isPositive || (term.detail as number) % 2 !== 0))
      return this.multiply(this.number(term.detail as number), this.log(a));
    if (term.op !== "add") return undefined;
    const mayOverflow = term.isPositive && [a, b].some(isExponential);
    if (valueOf(a) === 1) return mayOverflow ? this.call("softplus", this.log(b)) : this.node("call", "log1p", [b]);
    return mayOverflow ? this.node("logAddExp", "", ordered(this.log(a), this.log(b))) : undefined;
  }
}

/** Whether a factor or summand is the exponential of an array. */
function isExponential(term: Term): boolean {
  const open = new Set([term]);
  for (const part of open) {
    if (part.isArray && isCall(part, "exp")) return true;
    if (part.op === "add" || part.op === "multiply") for (const argument of part.args) open.add(argument);
  }
  return false;
}

/** The value of a term that takes arguments, given theirs. */
export function operate({ op, detail }: Term, a: number, b: number): number {
  if (op === "add") return a + b;
  if (op === "multiply") return times(a, b);
  if (op === "power") return a ** (detail as number);
  return op === "logAddExp" ? logAddExp(a, b) : primitiveOf(detail).evaluate(a);
}

/** The terms that these need, themselves included, arguments first. */
export function termsUnder(outputs: readonly Term[]): Term[] {
  const found = new Set(outputs);
  for (const term of found) for (const argument of term.args) found.add(argument);
  return [...found].sort((a, b) => a.id - b.id);
}
