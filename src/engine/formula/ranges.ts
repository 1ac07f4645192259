// Maps a parameter's range to a working coordinate.
import { expit, logit } from "../math/logs";
import type { Axis } from "../optimize/objective";
import type { Graph, Term } from "./graph";
import type { Bounds } from "./specification";

/** An increasing map from a coordinate t onto a range. */
export interface Stretch {
  toValue(t: number): number;
  fromValue(value: number): number;
  /** log d(value)/dt. */
  logSlope(t: number): number;
  term(graph: Graph, t: Term): Term;
}

const UNSTRETCHED: Stretch = { toValue: (t) => t, fromValue: (v) => v, logSlope: () => 0, term: (_, t) => t };

/** The whole line onto the open range. Tails that fall as a power of the value fall exponentially in t. */
export function stretchOver(min: number, max: number): Stretch {
  const width = max - min;
  if (width < Infinity)
    return {
      toValue: (t) => (t > 0 ? max - width * expit(-t) : min + width * expit(t)),
      fromValue: (value) => (value - min < max - value ? logit((value - min) / width) : -logit((max - value) / width)),
      logSlope: (t) => Math.log(width) - Math.abs(t) - 2 * Math.log1p(Math.exp(-Math.abs(t))),
      term: (graph, t) => graph.add(graph.number(min), graph.multiply(graph.number(width), graph.call("expit", t))),
    };
  if (min === -Infinity && max === Infinity)
    return {
      toValue: Math.sinh,
      fromValue: Math.asinh,
      logSlope: (t) => Math.log(Math.cosh(t)),
      term: (graph, t) => graph.call("sinh", t),
    };
  const [end, sign] = min > -Infinity ? [min, 1] : [max, -1];
  return {
    toValue: (t) => end + sign * Math.exp(sign * t),
    fromValue: (value) => sign * Math.log(sign * (value - end)),
    logSlope: (t) => sign * t,
    term(graph, t) {
      const signed = (term: Term): Term => graph.multiply(graph.number(sign), term);
      return graph.add(graph.number(end), signed(graph.call("exp", signed(t))));
    },
  };
}

export interface Coordinate {
  /** From the coordinate to the parameter. */
  stretch: Stretch;
  axis: Axis;
  /** From the whole line into the parameter's range, for spreading values over it. */
  cover: Stretch;
}

/** An open range is stretched over the line. An end that can be reached, or must be met exactly, stays an end. */
export function coordinateFor({ min, max }: Bounds, isBoundOfX: boolean): Coordinate {
  const cover = stretchOver(min.value, max.value);
  const ends = [min, max].filter(({ value }) => Number.isFinite(value));
  return ends.length && ends.every(({ isStrict }) => isStrict) && !isBoundOfX
    ? { stretch: cover, axis: { min: -Infinity, max: Infinity }, cover }
    : { stretch: UNSTRETCHED, axis: { min: min.value, max: max.value }, cover };
}

/** The coordinate at which the parameter is `cover.toValue(t)`. */
export function covering({ stretch, cover }: Coordinate, t: number): number {
  return stretch === cover ? t : cover.toValue(t);
}
