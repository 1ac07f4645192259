// Works out what a typed model's two texts say: which names are parameters, and where they and x may lie.
import { Refusal } from "../../refusal";
import { checkCalls } from "./functions";
import { type Definition, Names } from "./names";
import { type Expression, formulaRefusal, parseFormula } from "./parse";
import { parseWhere } from "./where";

/** A model as the user writes it. */
export interface TypedModel {
  /** The log-density, or for counts the log-probability, in x and the parameters. */
  formula: string;
  /** The ranges of x and the parameters. */
  where?: string;
  name?: string;
}

interface Limit {
  value: number;
  isStrict: boolean;
}

export interface Bounds {
  min: Limit;
  max: Limit;
}

export interface Specification {
  logDensity: Expression;
  /** Names for numbers and for parts of the formula. Each uses only those before it. */
  definitions: Definition[];
  parameters: (Bounds & { name: string })[];
  isCounts: boolean;
  /** The bounds on x that are numbers. */
  support: Bounds;
  /** Those that involve a parameter. */
  moving: { min?: Expression; max?: Expression };
  /** Further conditions on the parameters. */
  orders: [low: Expression, high: Expression][];
}

const MOST_PARAMETERS = 8;

const unbounded = (): Bounds => ({
  min: { value: -Infinity, isStrict: true },
  max: { value: Infinity, isStrict: true },
});
const nameOf = (node: Expression): string => (node.type === "name" ? node.name : "");

/** Runs a step, and says in its refusal which of the two texts is at fault. */
function within<T>(field: "formula" | "where", step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.message, { field, ...error.detail }) : error;
  }
}

function tighten(bounds: Bounds, side: "min" | "max", limit: Limit): void {
  if (!((side === "min" ? 1 : -1) * (limit.value - bounds[side].value) <= 0)) bounds[side] = limit;
}

/** Counts run from 0 at the least, between whole numbers that belong to them. */
function wholeBounds({ min, max }: Bounds): Bounds {
  const least = Math.max(0, min.isStrict ? Math.floor(min.value) + 1 : Math.ceil(min.value));
  const most = max.isStrict ? Math.ceil(max.value) - 1 : Math.floor(max.value);
  return { min: { value: least, isStrict: false }, max: { value: most, isStrict: most === Infinity } };
}

function interpret(logDensity: Expression, where: string): Specification {
  const clauses = parseWhere(where);
  const names = new Names(clauses, where);
  const isCounts = clauses.some(({ type }) => type === "counts");
  const ranges = new Map([["x", unbounded()]]);
  const rangeOf = (name: string): Bounds => ranges.get(name) ?? (ranges.set(name, unbounded()).get(name) as Bounds);
  const moving: Specification["moving"] = {};
  const orders: Specification["orders"] = [];
  const used = new Set(["x", ...names.unknownsIn(logDensity)]);

  for (const clause of clauses) {
    if (clause.type !== "order") continue;
    const { low, high, isStrict, at } = clause;
    const refusal = (problem: string): Refusal => formulaRefusal(where, at, problem);
    for (const side of [low, high]) checkCalls(side, where);
    const isLower = nameOf(high) === "x" || (nameOf(low) !== "x" && names.unknownsIn(low).length === 0);
    const [subject, bound, side] = isLower ? ([high, low, "min"] as const) : ([low, high, "max"] as const);
    const [name, inSubject, inBound] = [nameOf(subject), names.unknownsIn(subject), names.unknownsIn(bound)];
    if (inBound.includes("x") || (name !== "x" && inSubject.includes("x")))
      throw refusal('Put x alone on one side, as in "x > a"');
    if (inSubject.length === 0) throw refusal("This range is of neither x nor a parameter");
    if (name === "x") for (const parameter of inBound) used.add(parameter);
    if (inBound.length === 0 && inSubject[0] === name) {
      const range = rangeOf(name);
      tighten(range, side, { value: names.valueOf(bound), isStrict });
      if (!(range.min.value < range.max.value)) throw refusal(`This leaves no range for ${name}`);
      if (isCounts && name === "x" && side === "min" && range.min.value < (isStrict ? -1 : 0))
        throw refusal("Counts cannot be negative");
    } else if (name !== "x") orders.push([low, high]);
    else if (isCounts) throw refusal(`A bound on counts must be known: add "${inBound[0]} = " and its value`);
    else if (moving[side]) throw refusal("Only one bound on each side of x can involve a parameter");
    else moving[side] = bound;
  }
  for (const clause of clauses) {
    const mentioned = clause.type === "order" ? clause.chain.flatMap((side) => names.unknownsIn(side)) : [];
    const stray = (clause.type === "real" ? [clause.name] : mentioned).find((name) => !used.has(name));
    if (stray) throw formulaRefusal(where, clause.at, `${stray} is not in the formula`);
  }

  const { min, max } = rangeOf("x");
  const isBounded = (moving.min ?? min.value > -Infinity) && (moving.max ?? max.value < Infinity);
  if (!isBounded && !names.unknownsIn(logDensity).includes("x"))
    throw new Refusal('The formula has no x. Write x for a value of the data, and * in a product such as "r*x".', {
      field: "formula",
    });

  const parameters = [...new Set([...ranges.keys(), ...used])].slice(1).map((name) => ({ name, ...rangeOf(name) }));
  const support = isCounts ? wholeBounds(rangeOf("x")) : rangeOf("x");
  return { logDensity, definitions: names.definitions, parameters, isCounts, support, moving, orders };
}

export function specify({ formula, where = "" }: TypedModel): Specification {
  if (typeof formula !== "string" || typeof where !== "string") throw new Refusal("formula and where must be text.");
  const logDensity = within("formula", () => {
    const expression = parseFormula(formula);
    checkCalls(expression, formula);
    return expression;
  });
  const specification = within("where", () => interpret(logDensity, where));
  // Results are objects with a key for each parameter.
  const reserved = specification.parameters.find(({ name }) => name in Object.prototype);
  if (reserved) throw new Refusal(`A parameter cannot be called ${reserved.name}.`, { field: "formula" });
  const { length } = specification.parameters;
  if (length === 0) throw new Refusal("The formula has no parameter to estimate.", { field: "formula" });
  if (length > MOST_PARAMETERS)
    throw new Refusal(`The formula has ${length} parameters, and the limit is ${MOST_PARAMETERS}.`, {
      field: "formula",
    });
  return specification;
}
