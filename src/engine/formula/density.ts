// A specification, compiled: its log-density, likelihood and support as functions of the working coordinates.
import { halving, type IsSmooth } from "../data/halves";
import { highest, lowest, type Points } from "../data/points";
import type { Interval } from "../math/interval";
import { constantLocal, type Local } from "../math/local";
import type { Coordinates, LogLikelihood } from "../models/kit/model";
import { Calculus } from "./calculus";
import { INFINITIES } from "./functions";
import { coordinateBit, type Term, termsUnder } from "./graph";
import type { Expression } from "./parse";
import { BLOCK, Program } from "./program";
import { type Coordinate, coordinateFor } from "./ranges";
import { clearOf, differencesIn, fixedZerosOf } from "./rough-places";
import { degreeOf, sidesOf } from "./sides";
import type { Specification } from "./specification";

/** So few are quicker to sum as they are. */
const FEW_POINTS = 200;
const FEW_FOR_HALVING = 1500;

export class Density {
  readonly coordinates: Coordinate[];
  /** For each parameter, whether it moves an end of the support, a kink, and an end that no other moves. */
  readonly movesSupport: boolean[];
  readonly movesKink: boolean[];
  readonly movesEndAlone: boolean[];
  /** For the lower and upper end of the support, whether several parameters move it. */
  readonly isSharedEnd: boolean[];
  /** For the lower and upper end of the support, the parameter that it simply is, or −1. */
  readonly endParameters: number[];
  /** One for each abs(…) of x: the density has a kink where this is 0. */
  readonly kinks: Program[];
  /** Values of x at which the formula may have a peak, whatever the parameters. */
  readonly fixedPlaces: number[];
  readonly isMixture: boolean;
  /** Terms near whose zeros the formula may be sharp. */
  private readonly rough: Program[];
  private readonly isQuadraticInPieces: boolean;
  private readonly pointwise: Program;
  private readonly pointwiseScores: Program[];
  private readonly limits: Program;
  private readonly totalled: Program;
  private readonly expanded: Program;

  constructor(readonly specification: Specification) {
    const { parameters, support, moving, orders, definitions } = specification;
    const ends = [moving.min, moving.max];
    this.endParameters = ends.map((end) =>
      parameters.findIndex(({ name }) => end?.type === "name" && end.name === name),
    );
    this.coordinates = parameters.map((range, i) => coordinateFor(range, this.endParameters.includes(i)));

    const graph = new Calculus();
    const scope = new Map([...INFINITIES].map(([name, value]) => [name, graph.number(value)]));
    const termOf = (expression: Expression): Term => graph.termOf(expression, scope);
    parameters.forEach(({ name, min }, i) => {
      const { stretch, axis } = this.coordinates[i];
      scope.set(name, stretch.term(graph, graph.node("coordinate", i, [], axis.min >= 0 && min.value >= 0)));
    });
    const isPositive = support.min.value >= 0 || parameters[this.endParameters[0]]?.min.value >= 0;
    scope.set("x", graph.node("x", "", [], isPositive));
    for (const [name, value] of definitions) scope.set(name, termOf(value));

    const logDensity = termOf(specification.logDensity);
    const endTerms = ends.map((end, side) => (end ? termOf(end) : graph.number(side ? Infinity : -Infinity)));
    const kinked = termsUnder([logDensity]).filter(({ detail, isArray }) => detail === "abs" && isArray);
    const moved = (terms: Term[]): boolean[] =>
      parameters.map((_, i) => terms.some(({ uses }) => uses & coordinateBit(i)));
    this.movesSupport = moved(endTerms);
    this.isSharedEnd = endTerms.map((end) => moved([end]).filter(Boolean).length > 1);
    this.movesEndAlone = moved(endTerms.filter((_, side) => !this.isSharedEnd[side]));
    this.movesKink = moved(kinked);
    this.kinks = kinked.map(({ args }) => new Program(args));
    this.isQuadraticInPieces = kinked.length === 1 && degreeOf(kinked[0]) === 1 && degreeOf(logDensity) <= 2;
    this.isMixture = termsUnder([logDensity]).some(({ op, isArray }) => op === "logAddExp" && isArray);
    const differences = differencesIn(logDensity);
    this.fixedPlaces = differences.flatMap(fixedZerosOf);
    this.rough = [...new Set([...kinked.map(({ args }) => args[0]), ...differences])].map(
      (term) => new Program([term]),
    );
    this.pointwise = new Program([logDensity]);
    this.pointwiseScores = parameters.map((_, i) => new Program([graph.derivative(logDensity, i)]));
    this.limits = new Program([...endTerms, ...orders.map(([low, high]) => graph.subtract(termOf(high), termOf(low)))]);

    const total = graph.total(logDensity);
    const gradient = parameters.map((_, i) => graph.derivative(total, i));
    const hessian = gradient.flatMap((_, i) =>
      gradient.map((_, j) => graph.derivative(gradient[Math.min(i, j)], Math.max(i, j))),
    );
    this.totalled = new Program([total]);
    this.expanded = new Program([total, ...gradient, ...hessian]);
  }

  /** The ends of the support, or undefined if the parameters break a condition. */
  supportAt(u: Coordinates): [number, number] | undefined {
    const { support } = this.specification;
    const values = this.limits.scalars(u);
    for (let i = 2; i < values.length; i++) if (!(values[i] >= 0)) return undefined;
    const [min, max] = [Math.max(values[0], support.min.value), Math.min(values[1], support.max.value)];
    return min < max ? [min, max] : undefined;
  }

  /** The formula at a few values, inside the support or not. The next call overwrites the array. */
  at(u: Coordinates, x: ArrayLike<number>): Float64Array {
    return this.pointwise.each(u, x);
  }

  /** For each coordinate, the derivative of the formula at each value. */
  scores(u: Coordinates, x: readonly number[]): Float64Array[] {
    return this.pointwiseScores.map((program) => {
      const scores = new Float64Array(x.length);
      for (let from = 0; from < x.length; from += BLOCK) {
        const block = x.slice(from, from + BLOCK);
        scores.set(program.each(u, block).subarray(0, block.length), from);
      }
      return scores;
    });
  }

  /** Whether a run of values is clear of the member's peaks, kinks and ends. */
  smoothnessAt(u: Coordinates): IsSmooth {
    return clearOf(this.rough, u, this.supportAt(u) as Interval);
  }

  private allows(u: Coordinates, points: Points): boolean {
    const support = this.supportAt(u);
    return support !== undefined && support[0] <= lowest(points) && highest(points) <= support[1];
  }

  /** The log-likelihood without derivatives. */
  value(u: Coordinates, points: Points): number {
    const value = this.allows(u, points) ? this.totalled.scalars(u, points)[0] : NaN;
    return value < Infinity ? value : -Infinity;
  }

  /** The place of the one kink, where its argument is linear in x. */
  private kinkAt(u: Coordinates, { x }: Points): number {
    const middle = x[x.length >> 1];
    const far = middle + 1 + Math.abs(middle);
    const { 0: here, 1: there } = this.kinks[0].each(u, [middle, far]);
    return middle - (here * (far - middle)) / (there - here);
  }

  /** With kinks or narrow peaks a sample cannot be condensed beforehand, so this does it for each member. */
  private condenserOf(points: Points): (u: Coordinates) => Points {
    if (this.isQuadraticInPieces && points.x.length > FEW_POINTS) {
      const sides = sidesOf(points);
      return (u) => sides(this.kinkAt(u, points));
    }
    if (points.x.length <= FEW_FOR_HALVING) return () => points;
    const condensed = halving(points);
    return (u) => condensed(this.smoothnessAt(u), (few) => this.totalled.scalars(u, few)[0]);
  }

  likelihood(points: Points): LogLikelihood {
    const condensed = this.condenserOf(points);
    return (u) => (this.allows(u, points) ? this.expansion(u, condensed(u)) : constantLocal(-Infinity, u.length));
  }

  /** The weighted sum of the formula with its derivatives, for points inside the support, in any order. */
  expansion(u: Coordinates, points: Points): Local {
    const values = this.expanded.scalars(u, points);
    if (!Number.isFinite(values[0])) return constantLocal(-Infinity, u.length);
    return { value: values[0], gradient: values.slice(1, u.length + 1), hessian: values.slice(u.length + 1) };
  }
}
