import { ticks } from "d3-array";
import { Refusal } from "../../refusal";
import type { Dataset } from "../data/dataset";
import { empiricalOf, sketchedGroups } from "../data/empirical";
import { latticeOf } from "../data/lattice";
import { countBelow, highest, lowest, type Points, quantileOf, slice, tally, totalWeight } from "../data/points";
import type { Fitted } from "../inference/fitted";
import { grid } from "../math/grid";
import type { Interval } from "../results";
import { type Curve, curveOf } from "./curve";
import { spansDecades } from "./steps";

export interface Histogram {
  /** With "log", the bins are even in log x, and the heights and the curve are per decade. */
  scale: "linear" | "log";
  /** One more than there are bars. For counts they lie halfway between whole numbers. */
  edges: Float64Array;
  /** Density, or for counts the probability of each value. Censored values are spread as the data suggest. */
  heights: Float64Array;
  /** The share of the distribution that lies outside the bars. */
  outside: number;
  /** The fitted density; for counts, the fitted probability at the middle of each bar. */
  curve: Curve;
}

const MOST_BARS = 60;
const CURVE_POINTS = 160;

/** The data's range, cut short of outliers that would squeeze the rest into one bar. */
function shownRange(mass: Points): [number, number] {
  const [low, high] = [quantileOf(mass, 0.05), quantileOf(mass, 0.95)];
  const reach = 3 * (high - low) || Infinity;
  const inside = (limit: number, back: number): number => mass.x[countBelow(mass.x, limit) - back];
  return [
    Math.max(lowest(mass), inside(low - reach, 0)),
    highest(mass) <= high + reach ? highest(mass) : inside(high + reach, 1),
  ];
}

function countEdges(low: number, high: number, most: number): number[] {
  const width = Math.ceil((high - low + 3) / MOST_BARS);
  const first = Math.max(0, low - 1);
  return Array.from(
    { length: Math.ceil((Math.min(high + 1, most) + 1 - first) / width) + 1 },
    (_, i) => first - 0.5 + i * width,
  );
}

/** Round edges. If the values lie on a lattice, the edges fall between its points, or the bars would alias. */
function evenEdges(low: number, high: number, count: number, lattice: number): number[] {
  const marks = ticks(low, high, count);
  const rough = marks.length > 1 ? marks[1] - marks[0] : high - low || Math.abs(low) / 10 || 1;
  const width = lattice > rough / 10 ? Math.max(1, Math.round(rough / lattice)) * lattice : rough;
  const first = lattice > rough / 10 ? low - lattice / 2 : Math.floor(low / width) * width;
  return Array.from({ length: Math.floor((high - first) / width) + 2 }, (_, i) => first + i * width);
}

/** Where each part of the weight lies. Turnbull's estimate gives stretches, and the others points. */
function stretchesOf({ data, family }: Fitted): { mass: Points; stretches?: Interval[] } {
  const { mass, bounds } = empiricalOf(data);
  if (!bounds) return { mass };
  // What lies below the lowest detection limit belongs to no bar.
  const from = Number(bounds[0]?.[0] === -Infinity);
  const widened = ([low, high]: Interval): Interval =>
    family.isDiscrete && low < high ? [Math.floor(low) + 0.5, Math.floor(high) + 0.5] : [low, high];
  return { mass: slice(mass, from), stretches: bounds.slice(from).map(widened) };
}

/** If most observations are intervals, bars as wide as those: narrower ones would show what the data cannot. */
function groupEdges(data: Dataset, stretches: Interval[], count: number): number[] | undefined {
  const { between } = sketchedGroups(data);
  const lengths = tally(
    between.upper.map((high, i) => high - between.lower[i]),
    between.w,
  );
  if (totalWeight(lengths) < data.n / 2) return undefined;
  const first = Math.min(data.parts.between.lowers[0], stretches[0][0]);
  const [, last] = stretches[stretches.length - 1];
  const typical = quantileOf(lengths, 0.5);
  const width = typical * Math.max(1, Math.round((last - first) / count / typical));
  return Array.from({ length: Math.max(1, Math.ceil((last - first) / width - 1e-9)) + 1 }, (_, i) => first + i * width);
}

/** The weight in each bar. That of a stretch is spread evenly over it. */
function weightsIn(edges: number[], { x, w }: Points, stretches: Interval[] | undefined): Float64Array {
  const weights = new Float64Array(edges.length - 1);
  for (let i = 0, bar = 0; i < x.length; i++) {
    const [low, high] = stretches?.[i] ?? [x[i], x[i]];
    while (bar < weights.length - 1 && low >= edges[bar + 1]) bar++;
    if (low === high) weights[bar] += low >= edges[bar] && low <= edges[bar + 1] ? w[i] : 0;
    else
      for (let j = bar; j < weights.length && edges[j] < high; j++)
        weights[j] += (w[i] * Math.max(0, Math.min(high, edges[j + 1]) - Math.max(low, edges[j]))) / (high - low);
  }
  return weights;
}

export function histogram(fitted: Fitted): Histogram {
  const { data, distribution, family } = fitted;
  const { mass, stretches } = stretchesOf(fitted);
  if (mass.x.length === 0) throw new Refusal("No event was observed, so there is no histogram to draw.");
  const useLog = !family.isDiscrete && spansDecades(mass);
  const count = Math.min(MOST_BARS / 1.5, Math.ceil(2 * Math.cbrt(data.n)));
  let edges: number[];
  if (useLog)
    edges = evenEdges(Math.log10(lowest(mass)), Math.log10(highest(mass)), count, 0).map((power) => 10 ** power);
  else if (family.isDiscrete) edges = countEdges(...(shownRange(mass).map(Math.round) as Interval), family.max);
  else
    edges = (stretches && groupEdges(data, stretches, count)) ?? evenEdges(...shownRange(mass), count, latticeOf(data));

  const shares = weightsIn(edges, mass, stretches).map((weight) => weight / empiricalOf(data).total);
  const [first, last] = [edges[0], edges[shares.length]];
  const width = (bar: number): number =>
    useLog ? Math.log10(edges[bar + 1] / edges[bar]) : edges[bar + 1] - edges[bar];
  const margin = (last - first) / 10;
  let curve: number[][];
  if (family.isDiscrete)
    curve = Array.from(shares, (_, bar) => [
      (edges[bar] + edges[bar + 1]) / 2,
      (distribution.cdf(edges[bar + 1]) - distribution.cdf(edges[bar])) / width(bar),
    ]);
  else if (useLog)
    curve = grid([Math.log(first), Math.log(last)], CURVE_POINTS)
      .map(Math.exp)
      .map((x) => [x, Math.LN10 * x * distribution.density(x)]);
  else
    curve = grid([first >= 0 ? Math.max(0, first - margin) : first - margin, last + margin], CURVE_POINTS).map((x) => [
      x,
      distribution.density(x),
    ]);
  return {
    scale: useLog ? "log" : "linear",
    edges: Float64Array.from(edges),
    heights: shares.map((share, bar) => share / width(bar)),
    outside: Math.max(0, Math.round((1 - shares.reduce((sum, share) => sum + share, 0)) * 1e12) / 1e12),
    curve: curveOf(curve),
  };
}
