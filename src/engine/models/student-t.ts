// The shape is η = 1/df, so that the normal distribution is the point η = 0.
import { quantileOf, spreadOf, totalWeight } from "../data/points";
import { Jet } from "../math/jet";
import { log1pOver, LOG_TWO_PI } from "../math/logs";
import { logRising } from "../math/stirling";
import { studentLogTail, studentQuantile } from "../math/tails";
import { clusterStarts } from "./kit/clusters";
import { LOCATION, locationScale, SCALE, type Standard } from "./kit/location-scale";
import { FREE, FROM_ZERO, type Model, SHIFTING } from "./kit/model";
import { fromPower, parameter } from "./kit/parameters";
import { logGammaSampler } from "./kit/samplers";
import { standardNormal } from "./normal";

/** c(η) = log Γ((ν + 1)/2) − log Γ(ν/2) − ½ log νπ. */
function logConstant(eta: number): Jet {
  return logRising(0.5, new Jet(2 * eta, 2)).shift(-LOG_TWO_PI / 2);
}

/** g = c(η) − ½(1 + η)·log(1 + ηz²)/η. */
const standardStudent: Standard = {
  kernel({ z, g, gz, gzz, gs, gzs, gss }, count, eta) {
    const c = logConstant(eta);
    for (let i = 0; i < count; i++) {
      const square = z[i] * z[i];
      const r = 1 / (1 + eta * square);
      const { value, first, second } = log1pOver(eta, square);
      g[i] = c.value - ((1 + eta) * value) / 2;
      gz[i] = -(1 + eta) * z[i] * r;
      gzz[i] = (1 + eta) * r * (1 - 2 * r);
      gs[i] = c.a - (value + (1 + eta) * first) / 2;
      gzs[i] = z[i] * r * (square - 1) * r;
      gss[i] = c.aa - first - ((1 + eta) * second) / 2;
    }
  },
  logTail: studentLogTail,
  leastShape: 0,
  quantile: studentQuantile,
  information(eta) {
    const c = logConstant(eta);
    const cross = 2 / ((1 + eta) * (1 + 3 * eta));
    const shape = eta < 1e-8 ? 3.5 : ((cross * (3 * eta - 1)) / 4 - 2 * c.a) / eta - c.aa;
    return [(1 + eta) / (1 + 3 * eta), 0, 0, 0, 2 / (1 + 3 * eta), cross, 0, cross, shape];
  },
  start: (points) => [quantileOf(points, 0.5), Math.log(spreadOf(points) / 1.5), 0.2],
};

/** Below this size, a sample can favour both a near-normal and a very heavy-tailed fit. */
const TWO_MINDS_BELOW = 40;

export const studentT: Model = {
  ...locationScale(standardStudent, {
    mean: (eta) => (eta < 1 ? 0 : NaN),
    logSd: (eta) => (eta < 0.5 ? -Math.log1p(-2 * eta) / 2 : Infinity),
  }),
  id: "student-t",
  label: "Student t",
  use: "Symmetric scatter with outliers; the lower the df, the heavier the tails.",
  contains: ["normal", "cauchy"],
  formula: String.raw`f(x) = \frac{\Gamma(\frac{\nu+1}{2})}{\sigma\sqrt{\nu\pi}\,\Gamma(\frac{\nu}{2})} \left(1 + \frac{z^2}{\nu}\right)^{-\frac{\nu+1}{2}}, \quad z = \frac{x-\mu}{\sigma}`,
  parameters: [LOCATION, SCALE, parameter("df", "\\nu", 2, fromPower("none", -1))],
  axes: [SHIFTING, FREE, FROM_ZERO],
  atEdge: "the tails are no heavier than a normal distribution's, which is the limit",
  rivals(points) {
    const onClusters = clusterStarts(points);
    const extremes =
      totalWeight(points) < TWO_MINDS_BELOW
        ? [
            [...standardNormal.start(points), 0],
            [quantileOf(points, 0.5), Math.log(spreadOf(points) / 3), 1],
          ]
        : [];
    return (u) => [...extremes, ...onClusters(u, Math.exp(u[1]) / Math.sqrt(u[2]))];
  },
  sampler([location, logScale, eta], random) {
    // Z/√(χ²/ν).
    const logGamma = eta > 0 ? logGammaSampler(0.5 / eta, random) : undefined;
    const logSpread = (): number => logScale - (logGamma ? (logGamma() + Math.log(2 * eta)) / 2 : 0);
    return () => location + Math.exp(logSpread()) * standardNormal.quantile(random(), 0);
  },
};
