import type { Random } from "../math/random";
import type { Coordinates } from "../models/kit/model";
import type { Family } from "./family";

/** One member of a model, in the data's own unit. */
export interface Distribution {
  /** For counts, the probability. */
  density(x: number): number;
  /** P(X ≤ x). */
  cdf(x: number): number;
  /** P(X > x). */
  survival(x: number): number;
  quantile(p: number): number;
  draw(count: number, random: Random): Float64Array;
}

export function distributionAt(family: Family, u: Coordinates): Distribution {
  const { frame } = family;
  return {
    density(x) {
      if (family.isDiscrete && !Number.isInteger(x)) return 0;
      const y = frame.fromData(x);
      const logDensity = family.logDensity(y, u);
      return logDensity === -Infinity ? 0 : Math.exp(logDensity + frame.logJacobian(y));
    },
    cdf: (x) => Math.exp(family.logTail("lower", frame.fromData(x), u)),
    survival: (x) => Math.exp(family.logTail("upper", frame.fromData(x), u)),
    quantile: (p) => frame.toData(family.quantile(p, u)),
    draw(count, random) {
      const next = family.sampler(u, random);
      const values = new Float64Array(count);
      for (let i = 0; i < count; i++) values[i] = frame.toData(next());
      return values;
    },
  };
}
