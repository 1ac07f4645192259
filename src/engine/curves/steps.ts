// The data's own distribution function, thinned to what a chart can show.
import type { Dataset } from "../data/dataset";
import { type Empirical, empiricalOf } from "../data/empirical";
import { highest, lowest, type Points, quantileOf } from "../data/points";

/** The distribution function rises from `before` to `after` between `low` and `high`, which only Turnbull's tells apart. */
export interface Step {
  /** Its place among the points of `empiricalOf`. */
  index: number;
  low: number;
  high: number;
  before: number;
  after: number;
}

/** A distribution function as the corners of a line. */
export interface Shares {
  x: Float64Array;
  /** P(X ≤ x). */
  below: Float64Array;
  /** P(X > x), which keeps its digits far out in the tail. */
  above: Float64Array;
}

export interface EmpiricalCurve extends Shares {
  method: Empirical["method"];
}

/** Steps closer than this in log odds are about a pixel apart in the middle of a chart, and closer in its tails. */
const LEAST_RISE = 0.04;
/** What summing the weights may leave of a share that is truly 0. */
const ROUNDING = 1e-11;

/** Whether a linear axis would squeeze most of the values into its first few pixels. */
export const spansDecades = (mass: Points): boolean => lowest(mass) > 0 && highest(mass) > 30 * quantileOf(mass, 0.5);

/** Every step of a small sample and of a large one's tails, and a few hundred at most. */
export function stepsOf(data: Dataset): Step[] {
  const { mass, total, bounds } = empiricalOf(data);
  const steps: Step[] = [];
  for (let index = 0, before = 0, keptOdds = 0; index < mass.x.length; index++) {
    const sum = before + mass.w[index] / total;
    const after = sum > 1 - ROUNDING ? 1 : sum;
    const odds = after / (1 - after);
    if (odds >= keptOdds * (1 + LEAST_RISE) || index === mass.x.length - 1) {
      const [low, high] = bounds?.[index] ?? [mass.x[index], mass.x[index]];
      steps.push({ index, low: Number.isFinite(low) ? low : high, high, before, after });
      keptOdds = odds;
    }
    before = after;
  }
  return steps;
}

/** The empirical, Kaplan–Meier or Turnbull estimate, drawn out to the last value, censored or not. */
export function empiricalCurve(data: Dataset): EmpiricalCurve {
  const corners = stepsOf(data).flatMap(({ low, high, before, after }) => [
    [low, before],
    [high, after],
  ]);
  // Below a detection limit, the data do not say where the rise is.
  if (empiricalOf(data).bounds?.[0]?.[0] === -Infinity) corners.shift();
  else if (!(corners[0]?.[0] <= data.min)) corners.unshift([data.min, 0]);
  const [end, reached] = corners[corners.length - 1];
  if (data.max > end && reached < 1) corners.push([data.max, reached]);
  return {
    method: empiricalOf(data).method,
    x: Float64Array.from(corners, ([x]) => x),
    below: Float64Array.from(corners, ([, share]) => share),
    above: Float64Array.from(corners, ([, share]) => 1 - share),
  };
}
