import gammaln from "@stdlib/math-base-special-gammaln";
import { highest, lowest, meanOf, momentsOf } from "../data/points";
import { asTail, type Tail } from "../math/logs";
import type { Cumulants } from "./kit/cumulants";
import { LOCATION, locationScale, SCALE, type Standard } from "./kit/location-scale";
import type { Model } from "./kit/model";
import { matrix, sum, tex } from "./kit/textbook";

export const EULER = 0.5772156649015329;
const ZETA_2 = Math.PI ** 2 / 6;
const ZETA_3 = 1.2020569031595942;

/** 1 for the limit of maxima, and −1 for its mirror image, the limit of minima. */
type Direction = 1 | -1;

/** log(1 − e^(−eᵃ)), which is a itself where eᵃ underflows. */
export function logExtremeTail(tail: Tail, short: Tail, a: number): number {
  return tail !== short && a < -40 ? a : asTail(tail, short, -Math.exp(a));
}

/** For maxima, g = −z − e⁻ᶻ. */
export function standardExtreme(sign: Direction): Standard {
  return {
    kernel({ z, g, gz, gzz }, count) {
      for (let i = 0; i < count; i++) {
        const e = Math.exp(-sign * z[i]);
        g[i] = -sign * z[i] - e;
        gz[i] = sign * (e - 1);
        gzz[i] = -e;
      }
    },
    logTail: (tail, z) => logExtremeTail(tail, sign > 0 ? "lower" : "upper", -sign * z),
    quantile: (p) => -sign * Math.log(sign > 0 ? -Math.log(p) : -Math.log1p(-p)),
    information: () => [1, sign * (EULER - 1), sign * (EULER - 1), ZETA_2 + (1 - EULER) ** 2],
    start(points) {
      // The moment estimate of σ, widened so that no outlier swamps Σe⁻ᶻ; then the μ that is best for it.
      const { n, mean, variance } = momentsOf(points);
      const edge = sign > 0 ? lowest(points) : highest(points);
      const scale = Math.max(Math.sqrt(variance / ZETA_2), Math.abs(mean - edge) / Math.log(n + 2)) || 1;
      const logMean = Math.log(meanOf(points, (y) => Math.exp(-Math.abs(y - edge) / scale)));
      return [edge - sign * scale * logMean, Math.log(scale)];
    },
  };
}

/** For maxima, K(s) = log Γ(1 − s). */
export function extremeCumulants(sign: Direction): Cumulants {
  return {
    first: [sign * EULER, ZETA_2, 2 * sign * ZETA_3, Math.PI ** 4 / 15],
    generating: (s) => (sign * s < 1 ? gammaln(1 - sign * s) : Infinity),
  };
}

export const gumbel: Model = {
  ...locationScale(standardExtreme(1), extremeCumulants(1)),
  id: "gumbel",
  label: "Gumbel",
  use: "Maxima with an exponential upper tail, such as yearly peak loads.",
  formula: tex`f(x) = \frac{1}{\sigma} e^{-z - e^{-z}}, \quad z = \frac{x-\mu}{\sigma}`,
  textbook: { information: tex`\frac{1}{\sigma^2} ${matrix("1", tex`-\psi(2)`, tex`\pi^2/6 + \psi(2)^2`)}` },
  sufficient: ({ scale }) =>
    scale === undefined
      ? undefined
      : {
          front: tex`e^{n\mu/\sigma}`,
          statistics: [sum(tex`e^{-x_i/\sigma}`, (x) => Math.exp(-x / scale), tex`\exp(-e^{\mu/\sigma} #)`)],
          base: tex`\prod e^{-x_i/\sigma}/\sigma`,
        },
  parameters: [LOCATION, SCALE],
};
