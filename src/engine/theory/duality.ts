// f(x; θ) read both ways: over x it is a distribution, and over θ a likelihood.
import { Refusal } from "../../refusal";
import { type Curve, curveOf } from "../curves/curve";
import { profileCurve } from "../curves/profile-curve";
import { Dataset } from "../data/dataset";
import { fitModel } from "../inference/fit";
import type { Fitted } from "../inference/fitted";
import { estimatedValues, parameterOf } from "../inference/parameters";
import { workingValueOf } from "../inference/working-value";
import { distributionAt } from "../likelihood/distribution";
import { grid } from "../math/grid";
import { clamp, moved } from "../math/local";
import { integrate } from "../math/quadrature";
import type { Stepwise } from "../math/stepwise";
import { type Chart, chartFor } from "../optimize/chart";
import type { Interval } from "../results";

/** The likelihood of one parameter with the others held at their estimates. */
export interface Slice {
  whole: Fitted;
  /** The fit of that parameter alone, to the whole sample or to one value. */
  fitted: Fitted;
  chart: Chart;
}

/** With `observation`, the likelihood is that of this one value. */
export function sliceOf(whole: Fitted, name: string, observation?: number): Slice {
  parameterOf(whole, name);
  const others = Object.entries(estimatedValues(whole)).filter(([other]) => other !== name);
  const data = observation === undefined ? whole.data : new Dataset({ values: Float64Array.of(observation) });
  try {
    // With the rest held, no part of a mixture can collapse onto a value.
    const model = observation === undefined ? whole.model : { ...whole.model, isDegenerate: undefined };
    const fitted = fitModel(model, data, { ...whole.fixed, ...Object.fromEntries(others) });
    return { whole, fitted, chart: chartFor(fitted.objective, fitted.free[0].measure, fitted.peaks[0].u) };
  } catch (error) {
    if (!(error instanceof Refusal) || observation === undefined || error.detail.index !== undefined) throw error;
    throw new Refusal(
      `Given only x = ${observation}, the likelihood of ${name} has no peak to draw. Try another x, or the whole sample.`,
    );
  }
}

const pointAt = ({ fitted, chart }: Slice, t: number): number[] => moved(chart.enter(fitted.peaks[0].u), chart.axis, t);

function logLikelihoodAt(slice: Slice, t: number): number {
  const { value } = slice.chart.objective.evaluate(pointAt(slice, t));
  return Number.isNaN(value) ? -Infinity : value;
}

const MOST_PANELS = 200;
const NEGLIGIBLE = 1e-8;

/** ∫f from a peak towards `end`, over panels that double in width, or halve near a finite end. ∞ if they never fade. */
function* fanOut(f: (t: number) => number, peak: number, end: number, firstWidth: number): Stepwise<number> {
  const side = Math.sign(end - peak);
  let [from, width, sum] = [peak, firstWidth, 0];
  for (let count = 0; count < MOST_PANELS && sum < Infinity; count++, width *= 2) {
    yield;
    const to = from + side * Math.min(width, Math.abs(end - from) / 2);
    const part = Math.abs(integrate(f, from, to));
    sum += part;
    if (part <= NEGLIGIBLE * sum && sum < Infinity) return sum;
    from = to;
  }
  return Infinity;
}

/** log ∫L(θ)dθ over every value that θ can take. */
function* logArea(slice: Slice): Stepwise<number> {
  const { free, peaks, logLikelihood, data, estimate } = slice.fitted;
  const { objective, axis } = slice.chart;
  const [{ measure, slope }] = free;
  const scale = Math.abs(slope(measure.of(estimate)));
  // The likelihood is highest at an infinite value, so it never falls away.
  if (!(scale < Infinity)) return Infinity;
  const f = (t: number): number => {
    const height = Math.exp(logLikelihoodAt(slice, t) - logLikelihood);
    return height && (height * Math.abs(slope(t))) / (scale || 1);
  };
  const tops = peaks.map(({ u }) => measure.of(u)).sort((a, b) => a - b);
  const { min, max } = objective.axes[axis];
  const ends = [min, ...tops.slice(1).map((top, i) => (top + tops[i]) / 2), max];
  const width = objective.units(pointAt(slice, tops[0]))[axis] / Math.sqrt(data.n);
  let area = 0;
  for (const [i, top] of tops.entries())
    for (const end of [ends[i], ends[i + 1]]) area += yield* fanOut(f, top, end, width);
  return logLikelihood + Math.log(area) + Math.log(scale || 1);
}

const POINTS = 160;
const LOWEST_K = 0.01;

/** Where the fitted distribution and the observation lie, with room for the distribution to move. */
function valueRange({ whole, fitted }: Slice): Interval {
  const { distribution, family, model } = whole;
  const own = fitted.data === whole.data ? [] : [fitted.data.min];
  const marks = [distribution.quantile(0.03), distribution.quantile(0.97), ...own].filter(Number.isFinite);
  if (marks.length === 0) marks.push(whole.data.min, whole.data.max);
  const [low, high] = [Math.min(...marks), Math.max(...marks)];
  const room = family.isDiscrete ? Math.ceil((high - low) / 2) + 1 : (high - low) / 2 || Math.abs(high) || 1;
  const reach = (model.period ?? Infinity) / 2;
  const [min, max] = [family.min, family.max].map((end) => clamp(family.frame.toData(end), -reach, reach));
  return [Math.max(min, low - room), Math.min(max, high + room)];
}

export interface SliceCurve {
  /** L(θ)/L(θ̂), and log L(θ̂). */
  relative: Curve;
  logPeak: number;
  /** The estimate from the whole sample, or the nearest place on the curve. */
  start: number;
  logArea: number;
  values: Interval;
}

export function* sliceCurve(slice: Slice): Stepwise<SliceCurve> {
  const { fitted } = slice;
  const [{ name }] = fitted.free;
  const { x, logRelative } = profileCurve(fitted, name, LOWEST_K);
  if (x.length < 2) throw new Refusal(`The likelihood of ${name} is a single spike here.`);
  return {
    relative: { x, y: logRelative.map(Math.exp) },
    logPeak: fitted.logLikelihood,
    start: clamp(estimatedValues(slice.whole)[name], x[0], x[x.length - 1]),
    logArea: yield* logArea(slice),
    values: valueRange(slice),
  };
}

export interface Member {
  density: Curve;
  /** The top of the fitted density, for an axis that stays still. */
  mostDense: number;
  logLikelihood: number;
  relative: number;
}

/** The distribution over x at one value of the parameter, and the likelihood there. */
export function memberAt(slice: Slice, value: number): Member {
  const { fitted, chart } = slice;
  const t = workingValueOf(fitted, fitted.free[0], value);
  const { density } = distributionAt(fitted.family, fitted.toModel(chart.leave(pointAt(slice, t))));
  const even = grid(valueRange(slice), POINTS, [fitted.data.min]);
  const places = fitted.family.isDiscrete ? [...new Set(even.map(Math.round))] : even;
  const logLikelihood = logLikelihoodAt(slice, t);
  const relative = Math.exp(logLikelihood - fitted.logLikelihood);
  const inner = fitted.family.isDiscrete ? places : places.slice(3, -3);
  const mostDense = Math.max(...inner.map(slice.whole.distribution.density));
  return { density: curveOf(places.map((x) => [x, density(x)])), mostDense, logLikelihood, relative };
}

/** An exact value to start with: the last in the middle 90% of the fit that is not itself an estimate. */
export function typicalObservation(fitted: Fitted): number {
  const { data, distribution } = fitted;
  const [low, high] = [distribution.quantile(0.05), distribution.quantile(0.95)];
  const estimates = Object.values(estimatedValues(fitted));
  const isTypical = (x: number): boolean => x >= low && x <= high && x !== 0 && !estimates.includes(x);
  return data.parts.exact.values.findLast(isTypical) ?? data.parts.exact.values.at(-1) ?? data.middle;
}
