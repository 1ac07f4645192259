// If a formula with one kink is at most quadratic in x on each side, as the Laplace and the two-piece normal are, two
// points stand exactly for all those on a side.
import { countBelow, type Points } from "../data/points";
import { type Term, termsUnder } from "./graph";

/** The degree in x of a term away from its kinks, or ∞ if it is no polynomial there. */
export function degreeOf(output: Term): number {
  const degrees = new Map<Term, number>();
  for (const term of termsUnder([output])) {
    const { op, detail, args, isArray } = term;
    const [a, b] = args.map((argument) => degrees.get(argument) as number);
    if (!isArray || op === "x") degrees.set(term, Number(isArray));
    else if (op === "add" || op === "multiply") degrees.set(term, op === "add" ? Math.max(a, b) : a + b);
    else degrees.set(term, detail === "abs" ? a : detail === 2 ? 2 * a : Infinity);
  }
  return degrees.get(output) as number;
}

/** For any count of points from one end: two points with their weight, mean and variance, one of them that end. */
function fromEnd({ x, w }: Points, first: number, step: 1 | -1): (count: number) => [x: number[], w: number[]] {
  const [weights, means, squares] = [0, 1, 2].map(() => new Float64Array(x.length + 1));
  // Welford's recurrence.
  for (let count = 0, i = first; count < x.length; count++, i += step) {
    const gap = x[i] - means[count];
    weights[count + 1] = weights[count] + w[i];
    means[count + 1] = means[count] + (gap * w[i]) / weights[count + 1] || 0;
    squares[count + 1] = squares[count] + w[i] * gap * (x[i] - means[count + 1]);
  }
  return (count) => {
    const [weight, mean, variance] = [weights[count], means[count], squares[count] / weights[count]];
    const distance = mean - x[first];
    if (!(variance > 0)) return [[x[first]], [weight]];
    // The Gauss–Radau rule, whose second point lies among the data, and so on their side of the kink.
    const spread = variance + distance * distance;
    return [
      [x[first], mean + variance / distance],
      [(weight * variance) / spread, (weight * distance * distance) / spread],
    ];
  };
}

/** Gives the points that stand for these, once the kink's place is known. */
export function sidesOf(points: Points): (kink: number) => Points {
  const { length } = points.x;
  const [fromBelow, fromAbove] = [fromEnd(points, 0, 1), fromEnd(points, length - 1, -1)];
  return (kink) => {
    const count = countBelow(points.x, kink);
    const [below, above] = [fromBelow(count), fromAbove(length - count)];
    return { x: [...below[0], ...above[0].reverse()], w: [...below[1], ...above[1].reverse()] };
  };
}
