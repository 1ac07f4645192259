import { meanOf, quantileOf } from "../data/points";
import { logit, softplus } from "../math/logs";
import type { Cumulants } from "./kit/cumulants";
import { LOCATION, locationScale, SCALE, type Standard } from "./kit/location-scale";
import type { Model } from "./kit/model";
import { matrix, tex } from "./kit/textbook";

/** g = −|z| − 2 log(1 + e^(−|z|)). */
export const standardLogistic: Standard = {
  kernel({ z, g, gz, gzz }, count) {
    for (let i = 0; i < count; i++) {
      const size = Math.abs(z[i]);
      const e = Math.exp(-size);
      const share = 1 / (1 + e);
      g[i] = 2 * Math.log(share) - size;
      gz[i] = Math.sign(z[i]) * (e - 1) * share;
      gzz[i] = -2 * e * share * share;
    }
  },
  logTail: (tail, z) => -softplus(tail === "lower" ? -z : z),
  quantile: logit,
  information: () => [1 / 3, 0, 0, (Math.PI ** 2 + 3) / 9],
  start(points) {
    // E|Z| = 2 log 2.
    const median = quantileOf(points, 0.5);
    return [median, Math.log(meanOf(points, (y) => Math.abs(y - median)) / (2 * Math.LN2) || 1)];
  },
};

/** K(s) = log(πs/sin πs). */
export const logisticCumulants: Cumulants = {
  first: [0, Math.PI ** 2 / 3, 0, (2 * Math.PI ** 4) / 15],
  generating: (s) => (s < 1 ? Math.log((Math.PI * s) / Math.sin(Math.PI * s)) : Infinity),
};

export const logistic: Model = {
  ...locationScale(standardLogistic, logisticCumulants),
  id: "logistic",
  label: "Logistic",
  use: "Symmetric scatter with tails a little heavier than the normal's.",
  formula: tex`f(x) = \frac{e^{-z}}{\sigma (1 + e^{-z})^2}, \quad z = \frac{x-\mu}{\sigma}`,
  textbook: { information: tex`\frac{1}{\sigma^2} ${matrix("1/3", "0", tex`(3+\pi^2)/9`)}` },
  parameters: [LOCATION, SCALE],
};
