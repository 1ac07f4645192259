import { type Points, quantileOf, spreadOf, totalWeight } from "../../data/points";
import { moved } from "../../math/local";
import type { Coordinates } from "./model";

const MOST_STARTS = 24;

/**
 * A heavy-tailed density that is narrow against the data can sit on any cluster of them, each a peak of the likelihood.
 * Gives starts on the clusters when that may be so. `width` is that of the density's concave middle.
 */
export function clusterStarts(points: Points): (u: Coordinates, width: number) => number[][] {
  const narrow = spreadOf(points) * (totalWeight(points) <= MOST_STARTS ? 0.5 : 0.25);
  return (u, width) => {
    if (!(width < narrow)) return [];
    const places =
      points.x.length <= MOST_STARTS
        ? Array.from(points.x)
        : Array.from({ length: MOST_STARTS }, (_, i) => quantileOf(points, (i + 0.5) / MOST_STARTS));
    let last = -Infinity;
    return places.filter((y) => y - last > width / 2 && ((last = y), true)).map((y) => moved(u, 0, y));
  };
}
