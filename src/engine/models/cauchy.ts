import { quantileOf, spreadOf } from "../data/points";
import { asTail } from "../math/logs";
import { clusterStarts } from "./kit/clusters";
import { LOCATION, locationScale, SCALE, type Standard } from "./kit/location-scale";
import type { Model } from "./kit/model";
import { matrix, tex } from "./kit/textbook";

/** g = −log(π(1 + z²)). */
const standardCauchy: Standard = {
  kernel({ z, g, gz, gzz }, count) {
    for (let i = 0; i < count; i++) {
      const r = 1 / (1 + z[i] * z[i]);
      g[i] = Math.log(r / Math.PI);
      gz[i] = -2 * z[i] * r;
      gzz[i] = 2 * r * (1 - 2 * r);
    }
  },
  logTail: (tail, z) => asTail(tail, z < 0 ? "lower" : "upper", Math.log(Math.atan(1 / Math.abs(z)) / Math.PI)),
  quantile: (p) => (p === 0.5 ? 0 : p < 0.5 ? -1 / Math.tan(Math.PI * p) : 1 / Math.tan(Math.PI * (1 - p))),
  information: () => [0.5, 0, 0, 0.5],
  start: (points) => [quantileOf(points, 0.5), Math.log(spreadOf(points) / 2)],
};

export const cauchy: Model = {
  ...locationScale(standardCauchy, { mean: () => NaN, logSd: () => NaN }),
  id: "cauchy",
  label: "Cauchy",
  use: "Tails so heavy that there is no mean, such as ratios and resonance lines.",
  formula: tex`f(x) = \frac{1}{\pi\sigma (1 + z^2)}, \quad z = \frac{x-\mu}{\sigma}`,
  textbook: { information: tex`\frac{1}{2\sigma^2} ${matrix("1", "0", "1")}` },
  parameters: [LOCATION, SCALE],
  rivals(points) {
    const onClusters = clusterStarts(points);
    return (u) => onClusters(u, Math.exp(u[1]));
  },
};
