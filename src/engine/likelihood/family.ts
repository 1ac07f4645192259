// A model tied to a frame and to its constant, with the defaults filled in.
import type { Dataset } from "../data/dataset";
import { onePoint } from "../data/points";
import { clamp } from "../math/local";
import { asTail, type Tail } from "../math/logs";
import type { Random } from "../math/random";
import { findRoot, firstPassing } from "../math/roots";
import type { Frame } from "../models/kit/frames";
import { type Coordinates, type Model, supportOf } from "../models/kit/model";

/** Lets a probability that is exact in theory, such as ½, survive rounding. */
const ROUNDING = 1e-13;

export class Family {
  readonly frame: Frame;
  readonly isDiscrete: boolean;
  /** The support, in working values. */
  readonly min: number;
  readonly max: number;

  constructor(
    readonly model: Model,
    readonly known: number,
    data: Dataset,
  ) {
    const support = supportOf(model, known);
    const frame = model.frame(data, support.min);
    const [lowest, highest] = [frame.fromData(data.parts.exact.min), frame.fromData(data.parts.exact.max)];
    // An estimate that is an extreme of the data must come back as exactly that value.
    const toData = (y: number): number =>
      y === lowest && data.parts.exact.n
        ? data.parts.exact.min
        : y === highest && data.parts.exact.n
          ? data.parts.exact.max
          : frame.toData(y);
    this.frame = { ...frame, toData };
    this.isDiscrete = model.kind === "counts";
    this.min = frame.fromData(support.min);
    this.max = frame.fromData(support.max);
  }

  units(u: Coordinates): number[] {
    return this.model.units?.(u, this.known) ?? u.map(() => 1);
  }

  /** Of the working value; for counts, the log-probability. */
  logDensity(y: number, u: Coordinates): number {
    if (y < this.min || y > this.max || !Number.isFinite(y)) return -Infinity;
    const { value } = this.model.likelihood(onePoint(y), this.known)(u);
    return Number.isNaN(value) ? -Infinity : value;
  }

  logTail(tail: Tail, y: number, u: Coordinates): number {
    if (y >= this.max) return asTail(tail, "lower", 0);
    if (this.isDiscrete ? y < this.min : y <= this.min) return asTail(tail, "upper", 0);
    return this.model.logTail(tail, this.isDiscrete ? Math.floor(y) : y, u, this.known);
  }

  quantile(p: number, u: Coordinates): number {
    const { model, known } = this;
    if (model.quantile) return model.quantile(p, u, known);
    const excess = (y: number): number =>
      p < 0.5 ? this.logTail("lower", y, u) - Math.log(p) : Math.log1p(-p) - this.logTail("upper", y, u);
    const mean = model.mean(u, known);
    if (this.isDiscrete) return firstPassing((count) => excess(count) > -ROUNDING, mean);
    const reach = (model.period ?? Infinity) / 2;
    const [min, max] = [Math.max(this.min, -reach * (1 - 1e-15)), Math.min(this.max, reach)];
    const start = Number.isFinite(mean) ? clamp(mean, min, max) : 0;
    // The working value's sd, by the delta method, is only a guide to the size of a first step.
    const logSd = model.logSd(u, known) + Math.log(this.frame.unit) + this.frame.logJacobian(start);
    const unit = Math.min(1, Math.exp(logSd)) || 1;
    return findRoot(excess, { start, slope: 1.5 / unit, unit, min, max });
  }

  sampler(u: Coordinates, random: Random): () => number {
    return this.model.sampler?.(u, random, this.known) ?? (() => this.quantile(random(), u));
  }
}
