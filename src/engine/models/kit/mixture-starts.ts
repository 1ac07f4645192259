import { momentsOf, type Points, quantileOf, spreadOf } from "../../data/points";
import type { Interval } from "../../math/interval";

const CLUSTER_SHARES = [0.01, 0.05];
const SPLITS = [0.5, 0.2, 0.8, 0.05, 0.95];

/** The components that result from giving each point wholly to one of them. */
function fromGroups(points: Points, isFirst: (y: number) => boolean, leastSd: number): number[][] {
  const { x, w } = points;
  const [low, high] = [true, false]
    .map((wanted) => momentsOf({ x, w: Array.from(w, (weight, i) => (isFirst(x[i]) === wanted ? weight : 0)) }))
    .sort((a, b) => a.mean - b.mean);
  if (!(low.n > 0 && high.n > 0)) return [];
  const logSd = (variance: number): number => Math.log(Math.sqrt(variance) || leastSd);
  return [[low.mean, high.mean - low.mean, logSd(low.variance), logSd(high.variance), Math.log(low.n / high.n)]];
}

/** The middle of the widest gap that has a few observations on each side. */
function widestGap({ x, w }: Points, n: number): number {
  let [widest, place] = [0, x[0]];
  for (let i = 1, below = w[0]; i < x.length; below += w[i++])
    if (below >= 3 && n - below >= 3 && x[i] - x[i - 1] > widest)
      [widest, place] = [x[i] - x[i - 1], (x[i] + x[i - 1]) / 2];
  return place;
}

/** The narrowest range that holds this much weight. */
function densest({ x, w }: Points, weight: number): Interval {
  let best: Interval = [x[0], x[x.length - 1]];
  for (let from = 0, to = 0, inside = 0; from < x.length; inside -= w[from++]) {
    while (to < x.length && inside < weight) inside += w[to++];
    if (inside >= weight && x[to - 1] - x[from] < best[1] - best[0]) best = [x[from], x[to - 1]];
  }
  return best;
}

/** Splits at several quantiles and at the widest gap, and a narrow component inside a wide one, each way round. */
export function mixtureStarts(points: Points, _known: number, holding?: boolean): number[][] {
  const { n, variance } = momentsOf(points);
  const spread = spreadOf(points);
  const median = quantileOf(points, 0.5);
  const cuts = new Set([...SPLITS.map((p) => quantileOf(points, p)), widestGap(points, n)]);
  const [narrow, wide] = [Math.log(spread / 2), Math.log(1.5 * Math.sqrt(variance) || spread)];
  return [
    ...[...cuts].flatMap((cut) => fromGroups(points, (y) => y <= cut, spread / 4)),
    // A component that is held narrow cannot feel its way to its cluster.
    ...(holding ? CLUSTER_SHARES : [])
      .map((share) => densest(points, Math.max(3, share * n)))
      .flatMap(([low, high]) => fromGroups(points, (y) => y >= low && y <= high, spread / 100)),
    [median, spread / 4, narrow, wide, 0.5],
    [median - spread / 4, spread / 4, wide, narrow, -0.5],
  ];
}
