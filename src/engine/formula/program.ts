// Evaluates terms an array at a time, and again only those whose inputs have changed.
import type { Points } from "../data/points";
import { coordinateBit, operate, POINTS, primitiveOf, type Term, termsUnder, times } from "./graph";

/** Points are taken this many at a time, so that memory does not grow with the sample. */
export const BLOCK = 512;

interface Step {
  term: Term;
  value: number;
  array: Float64Array;
  a: Step;
  b: Step;
  /** What the totals that need this step depend on. */
  feeds: number;
}

const NO_ARRAY = new Float64Array(0);

/** The common operations have loops of their own, which the compiler can inline. */
function fill({ term, array: out, a, b }: Step, count: number): void {
  const { op, detail } = term;
  const [left, right, scalar] = [a.array, b.array, a.value];
  const both = a.term.isArray;
  if (op === "add" && both) for (let i = 0; i < count; i++) out[i] = left[i] + right[i];
  else if (op === "add") for (let i = 0; i < count; i++) out[i] = scalar + right[i];
  else if (op === "multiply" && both) for (let i = 0; i < count; i++) out[i] = times(left[i], right[i]);
  else if (op === "multiply") for (let i = 0; i < count; i++) out[i] = times(scalar, right[i]);
  else if (detail === "exp") for (let i = 0; i < count; i++) out[i] = Math.exp(left[i]);
  else if (detail === "log") for (let i = 0; i < count; i++) out[i] = Math.log(left[i]);
  else if (detail === "abs") for (let i = 0; i < count; i++) out[i] = Math.abs(left[i]);
  else if (detail === 2) for (let i = 0; i < count; i++) out[i] = left[i] * left[i];
  else if (detail === -1) for (let i = 0; i < count; i++) out[i] = 1 / left[i];
  else if (detail === -2) for (let i = 0; i < count; i++) out[i] = 1 / (left[i] * left[i]);
  else if (op === "call") {
    const { evaluate } = primitiveOf(detail);
    for (let i = 0; i < count; i++) out[i] = evaluate(left[i]);
  } else for (let i = 0; i < count; i++) out[i] = operate(term, both ? left[i] : scalar, right[i]);
}

function weightedSum({ term, array }: Step, w: ArrayLike<number>, from: number, count: number): number {
  let sum = 0;
  if (term.isArray) for (let i = 0; i < count; i++) sum += w[from + i] * array[i];
  else for (let i = 0; i < count; i++) sum += w[from + i];
  return sum;
}

export class Program {
  private readonly outputs: Step[];
  /** In the order of evaluation: scalars, arrays, their totals, and the scalars made from those. */
  private readonly early: Step[];
  private readonly arrays: Step[];
  private readonly totals: Step[];
  private readonly late: Step[];
  private readonly lastCoordinates: number[] = [];
  private lastPoints: Points | undefined;

  constructor(outputs: readonly Term[]) {
    const steps = new Map<Term, Step>();
    for (const term of termsUnder(outputs)) {
      const [a, b = a] = term.args.map((argument) => steps.get(argument) as Step);
      const value = term.op === "number" ? (term.detail as number) : NaN;
      const array = term.isArray ? new Float64Array(BLOCK) : NO_ARRAY;
      steps.set(term, { term, value, array, a, b, feeds: term.op === "total" ? term.uses : 0 });
    }
    const all = [...steps.values()];
    for (const { a, b, feeds } of all.toReversed()) for (const argument of a ? [a, b] : []) argument.feeds |= feeds;
    const scalars = all.filter(({ term }) => !term.isArray && term.op !== "total" && term.op !== "number");
    this.early = scalars.filter(({ term }) => !(term.uses & POINTS));
    this.late = scalars.filter(({ term }) => term.uses & POINTS);
    this.arrays = all.filter(({ term }) => term.isArray);
    this.totals = all.filter(({ term }) => term.op === "total");
    this.outputs = outputs.map((term) => steps.get(term) as Step);
  }

  /** The values of outputs that are not arrays. */
  scalars(u: readonly number[], points?: Points): number[] {
    const changed = this.moveTo(u) | (points === this.lastPoints ? 0 : POINTS);
    this.lastPoints = points;
    if (points) this.addUp(points, changed);
    for (const step of this.late) step.value = operate(step.term, step.a.value, step.b.value);
    const values: number[] = [];
    for (const { value } of this.outputs) values.push(value);
    return values;
  }

  /** The first output at up to `BLOCK` values of x. The next call overwrites the array. */
  each(u: readonly number[], x: ArrayLike<number>): Float64Array {
    this.moveTo(u);
    for (const step of this.arrays) this.run(step, x, 0, x.length);
    const [output] = this.outputs;
    return output.term.isArray ? output.array : new Float64Array(x.length).fill(output.value);
  }

  /** Updates the scalars, and returns which coordinates changed. */
  private moveTo(u: readonly number[]): number {
    let changed = 0;
    for (let i = 0; i < u.length; i++) {
      if (u[i] !== this.lastCoordinates[i]) changed |= coordinateBit(i);
      this.lastCoordinates[i] = u[i];
    }
    if (!changed) return changed;
    for (const step of this.early) {
      const { term, a, b } = step;
      if (term.uses & changed) step.value = a ? operate(term, a.value, b.value) : u[term.detail as number];
    }
    return changed;
  }

  private run(step: Step, x: ArrayLike<number>, from: number, count: number): void {
    if (step.a) fill(step, count);
    else for (let i = 0; i < count; i++) step.array[i] = x[from + i];
  }

  private addUp({ x, w }: Points, changed: number): void {
    for (const total of this.totals) if (total.term.uses & changed) total.value = 0;
    for (let from = 0; from < x.length; from += BLOCK) {
      const count = Math.min(BLOCK, x.length - from);
      // A single block's arrays are still there from the last time.
      for (const step of this.arrays)
        if ((x.length > BLOCK ? step.feeds : step.term.uses) & changed) this.run(step, x, from, count);
      for (const total of this.totals)
        if (total.term.uses & changed) total.value += weightedSum(total.a, w, from, count);
    }
  }
}
