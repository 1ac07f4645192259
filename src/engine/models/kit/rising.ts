import { highest, type Points, sumOfJets } from "../../data/points";
import type { Jet } from "../../math/jet";
import { logRising } from "../../math/stirling";

/** One term of the plain sum costs this many times less than a value's closed form. */
const TERMS_PER_VALUE = 20;

/** Σ w·Σ log(1 + jφ) over j < x, as a function of φ. For small counts it is summed by j, with the weight above each. */
export function risingSum(points: Points): (phi: Jet) => Jet {
  const { x, w } = points;
  const most = highest(points);
  if (!(most <= TERMS_PER_VALUE * x.length && Array.from(x).every(Number.isInteger)))
    return (phi) => sumOfJets(points, (count) => logRising(count, phi));
  const above: number[] = [];
  for (let j = most - 1, i = x.length - 1, weight = 0; j > 0; j--) {
    while (i >= 0 && x[i] > j) weight += w[i--];
    above.push(weight);
  }
  return (phi) => {
    let value = 0, first = 0, second = 0; // prettier-ignore
    for (let j = most - 1; j > 0; j--) {
      const weight = above[most - 1 - j];
      const slope = j / (1 + j * phi.value);
      value += weight * Math.log1p(j * phi.value);
      first += weight * slope;
      second -= weight * slope * slope;
    }
    return phi.through(value, first, second);
  };
}
