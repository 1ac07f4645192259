// One member of a typed model: its total, tails, quantiles and draws, all from the log-density alone.
import { countBelow } from "../data/points";
import { clamp } from "../math/local";
import { asTail, logAddExp, type Tail } from "../math/logs";
import type { Random } from "../math/random";
import { findRoot, firstPassing } from "../math/roots";
import type { Coordinates } from "../models/kit/model";
import type { Density } from "./density";
import { countDomain, measurementDomain } from "./domain";
import { Expectations } from "./expectations";
import { findPeaks, heights, type Integrand } from "./landmarks";
import { type Mesh, meshOver, type Panel, panelOver, type Span, TRUSTED } from "./mesh";

/** Lets a probability that is exact in theory, such as ½, survive rounding. */
const ROUNDING = 1e-12;
const MOST_KEPT = 1000;

export function integrandOf(density: Density, u: Coordinates, support: [number, number]): Integrand {
  const domain = (density.specification.isCounts ? countDomain : measurementDomain)(...support);
  // A parameter is often the place of a peak, or its log.
  const values = density.coordinates.map(({ stretch }, i) => stretch.toValue(u[i]));
  const hints = [...values.flatMap((value) => [value, Math.exp(value)]), ...density.fixedPlaces].map(domain.fromValue);
  return { domain, hints, at: (x) => density.at(u, x) };
}

export class Law {
  /** The log of the integral or sum of the density, which should be 0. */
  readonly logTotal: number;
  private readonly isCounts: boolean;
  readonly expectations: Expectations;
  private readonly integrand: Integrand;
  private readonly span: Span;
  private readonly mesh: Mesh;
  /** The panels' edges, and the log of the probability below and above each. */
  private readonly edges: number[];
  private readonly below: number[];
  private readonly above: number[];
  private readonly countTails = new Map<number, [Tail, number]>();
  private readonly quantiles = new Map<number, number>();

  constructor(
    density: Density,
    u: Coordinates,
    private readonly support: [number, number],
  ) {
    this.isCounts = density.specification.isCounts;
    this.integrand = integrandOf(density, u, support);
    const { domain } = this.integrand;
    const found = findPeaks(this.integrand, domain.min, domain.max);
    const { t: centre = 0, width = 1 } = found.at(0) ?? {};
    const from = this.isCounts ? 0 : Math.max(domain.min, centre - domain.reach);
    const to = Math.min(domain.max, centre + domain.reach);
    const kinks = (this.isCounts ? [] : density.kinks).map((kink) => {
      const inner = (t: number): number => kink.each(u, [domain.toValue(t)])[0];
      const slope = (inner(centre + width) - inner(centre)) / width;
      return findRoot(inner, { start: centre, slope, unit: width, min: from, max: to });
    });
    this.span = { from, to, kinks, peaks: found.filter(({ t }) => t >= from && t <= to) };
    this.mesh = meshOver(this.integrand, this.span);

    const { panels, before, after, logMass } = this.mesh;
    const accumulate = (first: number, rest: Panel[]): number[] =>
      [first, ...rest.map((panel) => (first = logAddExp(first, panel.logMass)))].map((sum) => sum - logMass);
    this.logTotal = logMass;
    this.expectations = new Expectations(this.integrand, this.span, this.mesh, support[0] < 0);
    this.edges = [this.mesh.from, ...panels.map((panel) => panel.to)];
    this.below = accumulate(before, panels);
    this.above = accumulate(after, panels.toReversed()).reverse();
  }

  /** Values in every part that has mass, however narrow or slight, and wherever a peak was looked for. */
  landmarks(): number[] {
    const { domain, hints } = this.integrand;
    const middles = this.mesh.panels.map(({ from, to }) => (from + to) / 2);
    return [...hints.filter((t) => t > domain.min && t < domain.max), ...middles].map((t) => domain.toValue(t));
  }

  /** A tail too small for the mesh gets a mesh of its own. */
  private farTail(tail: Tail, t: number): number {
    const { min, max, reach } = this.integrand.domain;
    const end = tail === "upper" ? clamp(max, t, t + reach) : clamp(min, t - (this.isCounts ? t : reach), t);
    const [from, to] = [Math.min(t, end), Math.max(t, end)];
    const span = { from, to, kinks: this.span.kinks, peaks: findPeaks(this.integrand, from, to) };
    const { logMass } = meshOver(this.integrand, { ...span, stops: tail === "upper" ? -1 : 1 });
    return logMass < Infinity ? logMass - this.logTotal : -Infinity;
  }

  /** The smaller tail at t, and its log. */
  private smallerTail(t: number): [Tail, number] {
    const { edges, below, above, integrand, logTotal } = this;
    const next = countBelow(edges, t);
    if (next === 0 || next === edges.length)
      return [next ? "upper" : "lower", this.farTail(next ? "upper" : "lower", t)];
    const [tail, whole, part] =
      below[next - 1] < above[next]
        ? (["lower", below[next - 1], panelOver(integrand, edges[next - 1], t)] as const)
        : (["upper", above[next], panelOver(integrand, t, edges[next])] as const);
    const logTail = logAddExp(whole, part.logMass - logTotal);
    // Within one panel, the tail that looked the smaller may be nearly everything.
    if (logTail > -1e-4)
      return [tail === "lower" ? "upper" : "lower", this.farTail(tail === "lower" ? "upper" : "lower", t)];
    return [tail, logTail > -TRUSTED ? logTail : this.farTail(tail, t)];
  }

  logTail(tail: Tail, x: number): number {
    const [min, max] = this.support;
    const { fromValue } = this.integrand.domain;
    if (x >= max || x < min || (x === min && !this.isCounts)) return asTail(tail, x >= max ? "lower" : "upper", 0);
    if (!this.isCounts) return asTail(tail, ...this.smallerTail(fromValue(x)));
    let known = this.countTails.get(x);
    if (this.countTails.size > 100 * MOST_KEPT) this.countTails.clear();
    if (!known) this.countTails.set(x, (known = this.smallerTail(fromValue(x + 0.5))));
    return asTail(tail, ...known);
  }

  quantile(p: number): number {
    if (this.quantiles.size > MOST_KEPT) this.quantiles.clear();
    if (!this.quantiles.has(p)) this.quantiles.set(p, this.invert(p));
    return this.quantiles.get(p) as number;
  }

  private invert(p: number): number {
    const { edges, below, integrand } = this;
    const next = clamp(countBelow(below, Math.log(p)), 1, edges.length - 1);
    const [unit, share] = [edges[next] - edges[next - 1], Math.exp(below[next]) - Math.exp(below[next - 1])];
    const start = edges[next - 1] + unit * clamp((p - Math.exp(below[next - 1])) / share || 0, 0, 1);
    const [tail, sign, wanted] =
      p < 0.5 ? (["lower", 1, Math.log(p)] as const) : (["upper", -1, Math.log1p(-p)] as const);
    if (this.isCounts)
      return firstPassing((x) => sign * (this.logTail(tail, x) - wanted) > -ROUNDING, integrand.domain.toValue(start));
    const excess = (t: number): number => sign * (asTail(tail, ...this.smallerTail(t)) - wanted);
    const slope = Math.exp(heights(integrand, [start])[0] - this.logTotal - wanted) || 1 / unit;
    const { min, max, toValue } = integrand.domain;
    const t = findRoot(excess, { start, slope: clamp(slope, 0.1 / unit, 100 / unit), unit, min, max });
    return Number.isNaN(t) ? this.support[p < 0.5 ? 0 : 1] : toValue(t);
  }

  /** Picks a panel by its mass, and a place in it by rejection. */
  sampler(random: Random): () => number {
    const { integrand, mesh, below } = this;
    return () => {
      const p = random();
      const panel: Panel | undefined = mesh.panels[countBelow(below, Math.log(p)) - 1];
      if (this.isCounts || !panel) return this.invert(p);
      const { from, to, top } = panel;
      for (;;) {
        const t = from + random() * (to - from);
        // Between nodes, a resolved integrand stays well within this margin of the highest of them.
        if (heights(integrand, [t])[0] > top + 0.2 + Math.log(random())) return integrand.domain.toValue(t);
      }
    };
  }
}

/** Undefined where the parameters break a condition. */
export function lawOf(density: Density, u: Coordinates): Law | undefined {
  const support = density.supportAt(u);
  return support && new Law(density, u, support);
}
