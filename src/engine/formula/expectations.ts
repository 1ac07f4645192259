// The mean and standard deviation of one member of a typed model, and the points for any other expectation.
import { type Points, tally } from "../data/points";
import { findPeaks, heights, type Integrand } from "./landmarks";
import { type Mesh, meshOver, type Span } from "./mesh";

/** A mean that symmetry makes 0 comes out as rounding, within this share of the scale. */
const ROUNDING = 1e-12;

/** Further than this past a mesh, in t, x might round to the end of the support. */
const FURTHEST = 9;

/** Each node of a mesh with its part of the mass, relative to e^logUnit. What lies beyond is put at its mean t. */
function nodesOf({ panels, from, to, before, after }: Mesh, integrand: Integrand, logUnit: number): Points {
  const [first, last] = heights(integrand, [from, to]);
  const reach = (logMass: number, height: number): number => Math.min(FURTHEST, Math.exp(logMass - height) || 0);
  const x = [from - reach(before, first), to + reach(after, last)].map(integrand.domain.toValue);
  const w = [Math.exp(before - logUnit), Math.exp(after - logUnit)];
  for (const { rule, shares, top } of panels) {
    const scale = Math.exp(top - logUnit);
    x.push(...rule.x);
    for (const share of shares) w.push(share * scale);
  }
  return { x, w };
}

export class Expectations {
  private knownMean: number | undefined;
  private knownLogSd: number | undefined;

  constructor(
    private readonly integrand: Integrand,
    private readonly span: Span,
    private readonly mesh: Mesh,
    private readonly hasNegatives: boolean,
  ) {}

  mean(): number {
    const [centre, scale] = this.bulk;
    this.knownMean ??= centre + scale * this.moment(1, centre, scale);
    return this.hasNegatives && Math.abs(this.knownMean) < ROUNDING * scale ? 0 : this.knownMean;
  }

  logSd(): number {
    const [mean, [, scale]] = [this.mean(), this.bulk];
    if (!Number.isFinite(mean)) return Math.abs(mean);
    return (this.knownLogSd ??= Math.log(scale) + Math.log(this.moment(2, mean, scale)) / 2);
  }

  /** Weighted points that stand for the distribution in an expectation. */
  nodes(): Points {
    const { x, w } = nodesOf(this.mesh, this.integrand, this.mesh.logMass);
    const counts = (_: number, i: number): boolean => Math.abs(w[i]) > 1e-18;
    return tally(Array.from(x).filter(counts), Array.from(w).filter(counts));
  }

  /** The place and width of the highest peak, in x. */
  private get bulk(): [centre: number, scale: number] {
    const { toValue, logSlope } = this.integrand.domain;
    const [{ t, height }] = this.span.peaks;
    return [toValue(t), Math.exp(logSlope(t) - height + this.mesh.logMass)];
  }

  /** E[(X − centre)^power]/scale^power, over a mesh that follows the heavier tail of that integrand. */
  private moment(power: 1 | 2, centre: number, scale: number): number {
    const { integrand, span } = this;
    const squaredSize = (x: number): number => 1 + Math.min(1e300, ((x - centre) / scale) * ((x - centre) / scale));
    const at = (x: number[]): Float64Array => {
      const values = integrand.at(x);
      for (let i = 0; i < x.length; i++) values[i] += (power / 2) * Math.log(squaredSize(x[i]));
      return values;
    };
    const tilted = { domain: integrand.domain, at, hints: [...integrand.hints, ...span.peaks.map(({ t }) => t)] };
    const mesh = meshOver(tilted, { ...span, peaks: findPeaks(tilted, span.from, span.to) });
    const { x, w } = nodesOf(mesh, tilted, this.mesh.logMass);
    let sum = 0;
    for (let i = 0; i < x.length; i++) {
      const share = (x[i] - centre) / scale / Math.sqrt(squaredSize(x[i]));
      if (w[i]) sum += w[i] * (power === 1 ? share : share * share);
    }
    return sum;
  }
}
