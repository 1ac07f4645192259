// Condenses a sample for a function whose rough places move: halves it until the function is smooth over each part.
import { pushGaussRule, recurrenceOf, type Rule } from "./gauss-rule";
import { merge, type Points, slice, totalWeight } from "./points";

const ORDER = 6;

/** A longer run gets its rule from those of its halves, so that the values are read only once. */
const LONGEST_READ = 2048;

/** How much of its room a run may span, tried in turn until the rule and its check agree. */
const SHARES = [1 / 2, 1 / 8, 1 / 64];

/** A search without derivatives needs values that are right almost to the last digit. */
const AGREEMENT = 1e-12;

/** A run of sorted points. What is worked out for it is kept for the next time. */
class Run {
  private halves?: Run[];
  private rules?: Points[];

  constructor(
    private readonly points: Points,
    private readonly from: number = 0,
    private readonly to: number = points.x.length,
  ) {}

  private get isShort(): boolean {
    return this.to - this.from <= 2 * ORDER;
  }

  /** Adds points that stand for the run to the first version, and a rule of one order less to the second. */
  addTo(versions: Rule[], isSmooth: (low: number, high: number) => boolean): void {
    if (!this.isShort && !isSmooth(this.points.x[this.from], this.points.x[this.to - 1]))
      return this.halved().forEach((half) => half.addTo(versions, isSmooth));
    (this.rules ??= this.findRules()).forEach(({ x, w }, version) => {
      for (let i = 0; i < x.length; i++) {
        versions[version].x.push(x[i]);
        versions[version].w.push(w[i]);
      }
    });
  }

  private halved(): Run[] {
    const { points, from, to } = this;
    const middle = (from + to) >>> 1;
    return (this.halves ??= [new Run(points, from, middle), new Run(points, middle, to)]);
  }

  private findRules(): Points[] {
    const { points, from, to } = this;
    const source =
      to - from > LONGEST_READ
        ? merge(this.halved().map((half) => (half.rules ??= half.findRules())[0]))
        : slice(points, from, to);
    if (source.x.length <= ORDER || this.isShort) return [source, source];
    const recurrence = recurrenceOf(source, 0, source.x.length, ORDER);
    return [ORDER, ORDER - 1].map((order) => {
      const rule: Rule = { x: [], w: [] };
      pushGaussRule(rule, recurrence, Math.min(order, recurrence.a.length));
      return rule;
    });
  }
}

/** Whether a run spans at most this share of its distance from where the function is sharp. */
export type IsSmooth = (low: number, high: number, share: number) => boolean;

/** Gives few points that have the same `sum` as these, or else these. */
export function halving(points: Points): (isSmooth: IsSmooth, sum: (points: Points) => number) => Points {
  const whole = new Run(points);
  return (isSmooth, sum) => {
    for (const share of SHARES) {
      const versions = [0, 1].map((): Rule => ({ x: [], w: [] }));
      whole.addTo(versions, (low, high) => isSmooth(low, high, share));
      const [value, check] = versions.map(sum);
      if (value === check || Math.abs(value - check) <= AGREEMENT * (Math.abs(value) + totalWeight(versions[0])))
        return versions[0];
    }
    return points;
  };
}
