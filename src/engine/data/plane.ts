// Intervals as points (s, r): s is the warped lower bound, and r = log(length/(greatest bound − upper bound)).
// Every point of that plane is a valid interval, and within a box a few units wide log P is close to a polynomial.
import type { Interval } from "../math/interval";
import type { Extent, Intervals } from "./intervals";
import { boundedLog, Warp } from "./warp";

/** The ranges of s and r. */
export type Box = readonly Interval[];

/** A step of the warped upper bound counts as this many of s or r. */
const UPPER_STEP = 1.2;

/** The bounds at a point are rounded, so its length must be more than this share of their size. */
const SHORTEST = 1e-7;

export class Plane {
  readonly coordinates: [s: Float64Array, r: Float64Array];
  private readonly lowers: Warp;
  private readonly uppers: Warp;

  constructor({ lower, upper }: Intervals, { lowers, uppers }: Extent) {
    this.lowers = new Warp(lower, lowers);
    this.uppers = new Warp(upper, uppers);
    const [s, r] = (this.coordinates = [new Float64Array(lower.length), new Float64Array(lower.length)]);
    for (let i = 0; i < s.length; i++) {
      s[i] = this.lowers.forward(lower[i]);
      r[i] = boundedLog((upper[i] - lower[i]) / (this.uppers.max - upper[i]));
    }
  }

  intervalAt(s: number, r: number): Interval {
    const lower = this.lowers.back(s);
    const { max } = this.uppers;
    const lesser = (max - lower) / (1 + Math.exp(Math.abs(r)));
    return [lower, r < 0 ? lower + lesser : max - lesser];
  }

  /** How far a box reaches along s and r, or moves the upper bound if that is further. ∞ if it cannot be kept whole. */
  reachOf([ofS, ofR]: Box): number[] {
    const corners = ofS.flatMap((s) => ofR.map((r) => this.intervalAt(s, r)));
    const [a, b, c, d] = corners.map(([, upper]) => UPPER_STEP * this.uppers.forward(upper));
    const reach = [Math.max(ofS[1] - ofS[0], c - a, d - b), Math.max(ofR[1] - ofR[0], b - a, d - c)];
    if (ofS[0] < 0 && ofS[1] > 0) return [Infinity, reach[1]];
    const isLost = corners.some(([lower, upper]) => !(upper - lower > SHORTEST * Math.abs(lower)));
    return isLost ? reach.with(+(reach[1] > reach[0]), Infinity) : reach;
  }
}
