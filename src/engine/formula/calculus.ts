// From a parsed formula to terms, and from terms to their totals and exact derivatives.
import { ARGUMENTS, calleeOf, CONSTANTS } from "./functions";
import { coordinateBit, Graph, primitiveOf, type Term } from "./graph";
import { type Expression, parseFormula } from "./parse";

type Scope = ReadonlyMap<string, Term>;

const argumentScope = (args: Term[]): Scope => new Map(args.map((term, i) => [ARGUMENTS[i], term]));

export class Calculus extends Graph {
  private readonly totals = new Map<Term, Term>();
  private readonly derivatives = new Map<string, Term>();

  /** Every name must be in the scope or a constant. */
  termOf(node: Expression, scope: Scope): Term {
    if (node.type === "number") return this.number(node.value);
    if (node.type === "name") return scope.get(node.name) ?? this.number(CONSTANTS.get(node.name) as number);
    if (node.type === "call") {
      const callee = calleeOf(node, "");
      const args = node.args.map((argument) => this.termOf(argument, scope));
      return "body" in callee ? this.termOf(callee.body, argumentScope(args)) : this.call(node.name, args[0]);
    }
    const [a, b] = [this.termOf(node.left, scope), this.termOf(node.right, scope)];
    if (node.operator === "+") return this.add(a, b);
    if (node.operator === "-") return this.subtract(a, b);
    if (node.operator === "^") return this.power(a, b);
    return this.multiply(a, node.operator === "*" ? b : this.power(b, this.number(-1)));
  }

  /** Σ w·term, with sums split and scalar factors taken out. What is left without a parameter is a sufficient statistic. */
  total(term: Term): Term {
    let total = this.totals.get(term);
    if (total) return total;
    const [a, b] = term.args;
    // Splitting x − μ would lose the digits that the two share.
    const isShift = term.op === "add" && !a.isArray && [b, ...b.args].some(({ op }) => op === "x");
    if (!term.isArray) total = this.multiply(term, this.node("total", "", [this.number(1)]));
    else if (term.op === "add" && !isShift) total = this.add(this.total(a), this.total(b));
    else if (term.op === "multiply" && !a.isArray) total = this.multiply(a, this.total(b));
    else total = this.node("total", "", [term]);
    this.totals.set(term, total);
    return total;
  }

  /** In the coordinate with this index. */
  derivative(term: Term, index: number): Term {
    if (!(term.uses & coordinateBit(index))) return this.number(0);
    const key = `${term.id} ${index}`;
    let derivative = this.derivatives.get(key);
    if (!derivative) this.derivatives.set(key, (derivative = this.differentiate(term, index)));
    return derivative;
  }

  private differentiate({ op, detail, args }: Term, index: number): Term {
    const [a, b] = args;
    const [da, db] = args.map((argument) => this.derivative(argument, index));
    switch (op) {
      case "add":
        return this.add(da, db);
      case "multiply":
        return this.add(this.multiply(da, b), this.multiply(a, db));
      case "power": {
        const lowered = this.power(a, this.number((detail as number) - 1));
        return this.multiply(this.multiply(this.number(detail as number), lowered), da);
      }
      case "logAddExp": {
        const share = (own: Term, other: Term): Term => this.call("expit", this.subtract(own, other));
        return this.add(this.multiply(share(a, b), da), this.multiply(share(b, a), db));
      }
      case "call":
        return this.multiply(this.termOf(parseFormula(primitiveOf(detail).slope as string), argumentScope(args)), da);
      case "total":
        return this.total(da);
      default:
        return this.number(1);
    }
  }
}
