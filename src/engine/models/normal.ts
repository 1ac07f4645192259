import { momentsOf, twoPoints } from "../data/points";
import { byMoments } from "../data/sufficient";
import { LOG_TWO_PI } from "../math/logs";
import { normalLogTail, normalQuantile } from "../math/tails";
import type { Cumulants } from "./kit/cumulants";
import { kernelLikelihood } from "./kit/kernel";
import { locationScale, type Standard } from "./kit/location-scale";
import type { Model } from "./kit/model";
import { fromLog, parameter, position } from "./kit/parameters";
import { matrix, normalFactors, tex } from "./kit/textbook";

/** g = −z²/2 − ½ log 2π. */
export const standardNormal: Standard = {
  kernel({ z, g, gz, gzz }, count) {
    for (let i = 0; i < count; i++) {
      g[i] = -(z[i] * z[i] + LOG_TWO_PI) / 2;
      gz[i] = -z[i];
      gzz[i] = -1;
    }
  },
  logTail: normalLogTail,
  quantile: normalQuantile,
  information: () => [1, 0, 0, 2],
  start(points) {
    const { mean, variance } = momentsOf(points);
    return [mean, Math.log(variance || 1) / 2];
  },
};

export const normalCumulants: Cumulants = { first: [0, 1, 0, 0], generating: (s) => (s * s) / 2 };

/** The mean and variance are sufficient, so two points serve for any number. */
export const normalLikelihood: Model["likelihood"] = (points) =>
  kernelLikelihood(standardNormal.kernel, twoPoints(momentsOf(points)));

export const normal: Model = {
  ...locationScale(standardNormal, normalCumulants),
  id: "normal",
  label: "Normal",
  use: "Symmetric scatter about a centre, such as measurement error.",
  formula: tex`f(x) = \frac{1}{\sigma\sqrt{2\pi}} \exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right)`,
  textbook: {
    estimate: tex`\hat\mu = \bar x, \quad \hat\sigma^2 = \frac{1}{n} \sum (x_i-\bar x)^2`,
    information: tex`\frac{1}{\sigma^2} ${matrix("1", "0", "2")}`,
  },
  sufficient: ({ mean }) => normalFactors(["x_i", (x) => x], "sd", mean),
  parameters: [parameter("mean", "\\mu", 0, position), parameter("sd", "\\sigma", 1, fromLog("data"))],
  likelihood: normalLikelihood,
  shortcut: byMoments,
};
