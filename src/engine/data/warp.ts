// Stretches the places where a log-probability can be singular or sharp: the extremes and the middle of the data.
import type { Interval } from "../math/interval";
import { middleOf } from "./column";

/** Stands for ∞, beyond the log of any double. */
const FURTHEST = 2000;

const PROBES = 31;

export const boundedLog = (ratio: number): number =>
  ratio === Infinity ? FURTHEST : ratio > 0 ? Math.log(ratio) : -FURTHEST;

/** t = ±log((1 + d/core)·D/(D − d)), at a distance d from the middle towards an extreme that is D from it. */
export class Warp {
  readonly min: number;
  readonly max: number;
  private readonly middle: number;
  private readonly core: number;

  constructor(values: readonly number[], [min, max]: Interval) {
    const probes = new Float64Array(PROBES).map((_, i) => values[Math.floor((i * values.length) / PROBES)]);
    const middle = middleOf({ values: probes, min, max });
    const distances = probes.map((x) => Math.abs(x - middle));
    this.min = min;
    this.max = max;
    this.middle = middle;
    // Half the median distance keeps the poles of a Cauchy density well off the real line.
    this.core = middleOf({ values: distances, min: 0, max: max - min }) / 2;
  }

  /** Smooth on each side of 0, but not across it. What lies beyond an extreme counts as that extreme. */
  forward(x: number): number {
    const { min, max, middle, core } = this;
    if (x === middle) return 0;
    return x < middle
      ? boundedLog((x - min) / (middle - min) / (1 + (middle - x) / core))
      : -boundedLog((max - x) / (max - middle) / (1 + (x - middle) / core));
  }

  /** Measured from the middle or from the extreme, whichever is nearer. */
  back(t: number): number {
    const { middle, core } = this;
    if (t === 0) return middle;
    const extreme = t < 0 ? this.min : this.max;
    const shrink = Math.exp(-Math.abs(t));
    const far = (shrink * Math.abs(extreme - middle)) / core;
    const share = (1 - shrink) / (1 + far);
    return share < 0.5
      ? middle + share * (extreme - middle)
      : extreme - ((shrink + far) / (1 + far)) * (extreme - middle);
  }
}
