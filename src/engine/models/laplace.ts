import { countBelow, meanOf, quantileOf } from "../data/points";
import { aroundMedian } from "../data/sufficient";
import { asTail } from "../math/logs";
import { LOCATION, locationScale, SCALE, type Standard } from "./kit/location-scale";
import { FREE, type Model, SHIFTING } from "./kit/model";
import { sum, tex } from "./kit/textbook";

/** g = −|z| − log 2. */
const standardLaplace: Standard = {
  kernel({ z, g, gz, gzz }, count) {
    for (let i = 0; i < count; i++) {
      g[i] = -Math.abs(z[i]) - Math.LN2;
      gz[i] = -Math.sign(z[i]);
      gzz[i] = 0;
    }
  },
  logTail: (tail, z) => asTail(tail, z < 0 ? "lower" : "upper", -Math.abs(z) - Math.LN2),
  quantile: (p) => (p < 0.5 ? Math.log(2 * p) : -Math.log(2 * (1 - p))),
  information: () => [1, 0, 0, 1],
  start(points) {
    const median = quantileOf(points, 0.5);
    return [median, Math.log(meanOf(points, (y) => Math.abs(y - median)) || 1)];
  },
};

export const laplace: Model = {
  ...locationScale(standardLaplace, { mean: () => 0, logSd: () => Math.LN2 / 2 }),
  id: "laplace",
  label: "Laplace",
  use: "A sharp peak with exponential tails; its location is the median.",
  formula: tex`f(x) = \frac{1}{2\sigma} e^{-|x-\mu|/\sigma}`,
  textbook: { estimate: tex`\hat\mu = \operatorname{median} x_i, \quad \hat\sigma = \frac{1}{n} \sum |x_i-\hat\mu|` },
  sufficient: ({ location }) =>
    location === undefined
      ? undefined
      : {
          front: tex`(2\sigma)^{-n}`,
          statistics: [sum(tex`|x_i-\mu|`, (x) => Math.abs(x - location), tex`e^{-#/\sigma}`)],
        },
  parameters: [{ ...LOCATION, irregular: "puts kinks in the likelihood" }, SCALE],
  axes: [{ ...SHIFTING, rough: true }, FREE],
  shortcut: aroundMedian,
  // Running totals give Σ|y − μ| in logarithmic time, which a search without derivatives needs.
  likelihood({ x, w }) {
    const [weights, totals] = [[0], [0]];
    for (let i = 0; i < x.length; i++) {
      weights.push(weights[i] + w[i]);
      totals.push(totals[i] + w[i] * x[i]);
    }
    const [n, total] = [weights[x.length], totals[x.length]];
    return ([location, logScale]) => {
      const below = countBelow(x, location);
      const inverse = Math.exp(-logScale);
      const balance = (n - 2 * weights[below]) * inverse;
      const distance = (total - 2 * totals[below]) * inverse - location * balance;
      const value = -distance - n * (logScale + Math.LN2);
      return { value, gradient: [balance, distance - n], hessian: [0, -balance, -balance, -distance] };
    };
  },
};
