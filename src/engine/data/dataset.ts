import type { Sample } from "../sample";
import { areWhole, middleOf } from "./column";
import type { Condensed } from "./condense";
import { type Detail, reduceExact, reduceIntervals, reduceOneSided } from "./detail";
import type { Intervals } from "./intervals";
import type { Points } from "./points";
import { split, type Split } from "./split";

/** The observations as weighted points, less the dataset's origin. */
export interface Groups {
  exact: Points;
  below: Points;
  above: Points;
  between: Intervals;
  /** Another version to check against; absent if nothing was approximated. */
  check?: Groups;
}

/** A sample, checked, with everything that models can share worked out once. */
export class Dataset {
  readonly parts: Split;
  /** Total weight. */
  readonly n: number;
  /** The weight of the observations that are not exact. */
  readonly censored: number;
  /** The extremes of the values and finite bounds. */
  readonly min: number;
  readonly max: number;
  /** A value in the thick of the data. */
  readonly middle: number;
  /** Taken off every point if the data are far from zero, so that no digits go to the offset. Otherwise 0. */
  readonly origin: number;
  private readonly groupsByDetail: Partial<Record<`${Detail} ${Detail}`, Groups>> = {};
  private counts: Dataset | undefined;
  private fractionalIndex: number | undefined;

  constructor(readonly sample: Sample) {
    const { exact, below, above, between } = (this.parts = split(sample));
    this.censored = below.n + above.n + between.n;
    this.n = exact.n + this.censored;
    this.min = Math.min(exact.min, below.min, above.min, between.lowers[0]);
    this.max = Math.max(exact.max, below.max, above.max, between.uppers[1]);
    const fullest = [exact, below, above].find(({ n }) => n > 0);
    this.middle = fullest ? middleOf(fullest) : between.upper[between.upper.length >> 1];
    // Within a factor of two, subtraction is exact.
    this.origin = this.max - this.min < Math.min(Math.abs(this.min), Math.abs(this.max)) ? this.middle : 0;
  }

  /** Whether every observation is a single value. */
  get isExact(): boolean {
    return this.censored === 0 && this.sample.resolution === undefined;
  }

  /** The index of the first exact value that is not a whole number, or −1. */
  get firstFractional(): number {
    this.fractionalIndex ??= areWhole(this.parts.exact)
      ? -1
      : this.findIndex((lower, upper) => lower === upper && lower !== Math.floor(lower));
    return this.fractionalIndex;
  }

  /** The same observations for a model of counts: every censored one in (lower, upper]. */
  get asCounts(): Dataset {
    const { values, upper, exclusive, inclusive, ...rest } = this.sample;
    if (!upper || !(exclusive || inclusive)) return this;
    return (this.counts ??= new Dataset({
      ...rest,
      values: values.map((low, i) => (inclusive && upper[i] === Infinity ? Math.ceil(low) - 1 : low)),
      upper: upper.map((high, i) => (exclusive && values[i] === -Infinity ? Math.ceil(high) - 1 : high)),
    }));
  }

  /** The index of the first observation that counts and passes the test, or −1. */
  findIndex(test: (lower: number, upper: number) => boolean): number {
    const { values, upper = values, weights } = this.sample;
    if (!this.censored && this.parts.exact.distinct?.values.every((x) => !test(x, x))) return -1;
    for (let i = 0; i < values.length; i++) if (test(values[i], upper[i]) && weights?.[i] !== 0) return i;
    return -1;
  }

  /** The exact values may be asked for in more detail than the rest. */
  groups(detail: Detail = "condensed", ofExact: Detail = detail): Groups {
    return (this.groupsByDetail[`${detail} ${ofExact}`] ??= this.gather(detail, ofExact));
  }

  private gather(detail: Detail, ofExact: Detail): Groups {
    const exact = reduceExact(this.parts.exact, this.origin, ofExact);
    const [below, above] = [this.parts.below, this.parts.above].map((column) =>
      reduceOneSided(column, this.origin, detail),
    );
    const between = reduceIntervals(this.parts.between, this.origin, detail);
    const other = <T>({ check, points }: Condensed<T>): T => check ?? points;
    const check = (exact.check ?? below.check ?? above.check ?? between.check) && {
      exact: other(exact),
      below: other(below),
      above: other(above),
      between: other(between),
    };
    return { exact: exact.points, below: below.points, above: above.points, between: between.points, check };
  }
}
