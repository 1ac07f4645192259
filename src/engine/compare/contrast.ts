// The ratio and the difference of a quantity between two independent samples.
import { estimateOf, pointEstimate } from "../inference/estimates";
import type { Fitted } from "../inference/fitted";
import { targetOf } from "../inference/quantities";
import { narrowPeak } from "../math/line-search";
import type { Interval } from "../results";

/** How a contrast ranges as A's and B's quantities range over intervals. */
export type Contrast = (a: Interval, b: Interval) => Interval;

/** ∞ − ∞ and 0/0 could be anything. */
const orWidest = ([low, high]: number[], floor: number): Interval => [
  Number.isNaN(low) ? floor : low,
  Number.isNaN(high) ? Infinity : high,
];

export const difference: Contrast = (a, b) => orWidest([b[0] - a[1], b[1] - a[0]], -Infinity);

export const ratio: Contrast = (a, b) => {
  if (a[0] >= 0 && b[0] >= 0) return orWidest([b[0] / a[1], b[1] / a[0]], 0);
  if (a[0] <= 0 && a[1] >= 0) return [-Infinity, Infinity];
  const corners = a.flatMap((bottom) => b.map((top) => top / bottom));
  return orWidest([Math.min(...corners), Math.max(...corners)], -Infinity);
};

/** One sample's interval for the quantity, as a function of the drop in log-likelihood. */
export type Reach = (drop: number) => Interval;

export function reachOf(fitted: Fitted, text: string): Reach {
  const estimate = pointEstimate(fitted, targetOf(fitted, text));
  const known = new Map<number, Interval>([[0, [estimate, estimate]]]);
  return (drop) => {
    if (!known.has(drop)) known.set(drop, estimateOf(fitted, text, { k: Math.exp(-drop) }).interval);
    return known.get(drop) as Interval;
  };
}

/**
 * The joint log-likelihood is the sum of the two, so the joint region is the union of the rectangles in which A takes
 * a share of the drop and B the rest. Each end of the profile interval is the best over that one share.
 * This needs only each sample's own intervals, and so holds on boundaries, with zero counts and with censoring.
 */
export function contrastInterval(contrast: Contrast, a: Reach, b: Reach, drop: number): Interval {
  // With shares sin² and cos², the end is a smooth function of the angle.
  const over = (angle: number): Interval =>
    contrast(
      a(angle < 1 ? drop * Math.cos((angle * Math.PI) / 2) ** 2 : 0),
      b(drop * Math.sin((angle * Math.PI) / 2) ** 2),
    );
  return [-1, 1].map((side) => {
    const reach = (angle: number): number => side * over(angle)[(side + 1) / 2];
    const [start] = [0.5, 0, 1].sort((p, q) => (reach(q) > reach(p) ? 1 : -1));
    return side * (reach(start) === Infinity ? Infinity : reach(narrowPeak(reach, 0, start, 1, 1e-3, true)));
  }) as Interval;
}
