import { type Points, sumOf, totalWeight } from "../../data/points";
import { differentiated } from "../../math/jet";
import { scaled } from "./frames";
import { FROM_ZERO, type Model } from "./model";

type Mechanics = Pick<Model, "kind" | "frame" | "axes" | "likelihood" | "starts" | "units" | "information">;

/**
 * Densities of the form r^order · h(y) · e^(−r·T(y)), in the coordinate r ≥ 0.
 * Including r = 0 lets a sample in which nothing has failed yet have an estimate.
 */
export function rateFamily(order: number, statistic: (y: number) => number, logBase: (y: number) => number): Mechanics {
  const weight = (points: Points): number => order * totalWeight(points);
  return {
    kind: "measurements",
    frame: scaled,
    axes: [FROM_ZERO],
    likelihood(points) {
      const [n, total, base] = [weight(points), sumOf(points, statistic), sumOf(points, logBase)];
      return differentiated((rate) => rate.log().scale(n).minus(rate.scale(total)).shift(base));
    },
    starts: (points) => [[weight(points) / (sumOf(points, statistic) || 1)]],
    units: ([rate]) => [rate || 1],
    information: ([rate]) => [order / rate / rate],
  };
}
