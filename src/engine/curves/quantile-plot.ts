// The Q–Q plot: each value against where the model would put it.
import { Refusal } from "../../refusal";
import { empiricalOf, petoSizes } from "../data/empirical";
import type { Fitted } from "../inference/fitted";
import { expit, logit } from "../math/logs";
import { findRoot } from "../math/roots";
import { betaLogTail } from "../math/tails";
import type { Interval } from "../results";
import { spansDecades, stepsOf } from "./steps";

export interface QuantilePlot {
  log: boolean;
  data: Float64Array;
  /** The model's quantile at the middle of each value's step, which for the ith of n distinct values is (i − ½)/n. */
  model: Float64Array;
  /** Where each value falls 95 times in 100 if the model is right. Turnbull's estimate has none. */
  envelope?: { lower: Float64Array; upper: Float64Array };
}

const ENVELOPE_LEVEL = 0.95;

/** F at the ith of n ordered values is Beta(i, n − i + 1), and i = np + ½. */
function orderInterval(p: number, n: number): Interval {
  const [a, b] = [n * p + 0.5, n * (1 - p) + 0.5];
  const unit = Math.sqrt(1 / a + 1 / b);
  return (["lower", "upper"] as const).map((tail) => {
    const side = tail === "lower" ? -1 : 1;
    const logOdds = findRoot((t) => betaLogTail(tail, a, b, t) - Math.log((1 - ENVELOPE_LEVEL) / 2), {
      start: logit(a / (a + b)) + 2 * side * unit,
      slope: (-2 * side) / unit,
      unit,
    });
    return expit(logOdds);
  }) as Interval;
}

export function quantilePlot({ data, distribution, family }: Fitted): QuantilePlot {
  const { method, mass } = empiricalOf(data);
  // Of an interval, the data know only how much lies below its end.
  const points = stepsOf(data)
    .map(({ index, low, high, before, after }) => {
      const isInterval = low < high || (index === 0 && data.parts.below.max >= high);
      return { index, value: high, p: isInterval ? after : (before + after) / 2 };
    })
    .filter(({ p }) => p > 0 && p < 1);
  if (points.length === 0) throw new Refusal("No event was observed, so there are no quantiles to draw.");
  const model = Float64Array.from(points, ({ p }) => distribution.quantile(p));
  const log = !family.isDiscrete && spansDecades(mass) && model[0] > 0;
  const plot = { log, data: Float64Array.from(points, ({ value }) => value), model };
  if (method === "Turnbull") return plot;
  const sizes = method === "Kaplan–Meier" ? petoSizes(data, mass) : undefined;
  const intervals = points.map(({ index, p }) => orderInterval(p, sizes?.[index] ?? data.n));
  const [lower, upper] = [0, 1].map((end) => Float64Array.from(intervals, (ps) => distribution.quantile(ps[end])));
  return { ...plot, envelope: { lower, upper } };
}
