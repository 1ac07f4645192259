// Gauss rules for a discrete distribution: m points that have its first 2m − 1 moments.
import type { Points } from "./points";

/** Points under construction. */
export interface Rule {
  x: number[];
  w: number[];
}

/** Below this, relative to the run's width, a spread is rounding error. */
const DEGENERATE = 1e-12;

/** Appends the two-point rule for the sums of w, w·d, w·d² and w·d³, where d = (x − base)/scale. */
export function pushPair(rule: Rule, base: number, scale: number, n: number, s1: number, s2: number, s3: number): void {
  const mean = s1 / n;
  const variance = s2 / n - mean * mean;
  if (!(variance > DEGENERATE * mean * mean)) {
    rule.x.push(base + scale * mean);
    rule.w.push(n);
    return;
  }
  // The nodes are the roots of d² − (μ₃/μ₂)d − μ₂.
  const lean = (s3 / n - mean * (3 * variance + mean * mean)) / (2 * variance);
  const far = lean + (lean < 0 ? -1 : 1) * Math.sqrt(lean * lean + variance);
  const low = Math.min(far, -variance / far);
  const high = Math.max(far, -variance / far);
  rule.x.push(base + scale * (mean + low), base + scale * (mean + high));
  rule.w.push((n * high) / (high - low), (-n * low) / (high - low));
}

/** The monic orthogonal polynomials of a run of points mapped to [0, 1]: pⱼ₊₁ = (d − aⱼ)pⱼ − bⱼpⱼ₋₁, with b₀ its weight. */
export interface Recurrence {
  base: number;
  scale: number;
  a: number[];
  b: number[];
}

/** By Stieltjes's procedure. It stops short of `order` if the run has too few distinct points. */
export function recurrenceOf({ x, w }: Points, from: number, to: number, order: number): Recurrence {
  const [base, scale] = [x[from], x[to - 1] - x[from]];
  const [a, b]: number[][] = [[], []];
  for (let degree = 0, lastNorm = 1; degree < order; degree++) {
    let norm = 0;
    let moment = 0;
    for (let i = from; i < to; i++) {
      const d = (x[i] - base) / scale;
      let p = 1;
      for (let j = 0, before = 0; j < degree; j++) {
        const next = (d - a[j]) * p - b[j] * before;
        before = p;
        p = next;
      }
      norm += w[i] * p * p;
      moment += w[i] * p * p * d;
    }
    if (degree > 0 && !(norm > DEGENERATE * lastNorm)) break;
    a.push(moment / norm);
    b.push(norm / lastNorm);
    lastNorm = norm;
  }
  return { base, scale, a, b };
}

/** Appends the rule whose nodes are the roots of the polynomial of this order, with Christoffel's weights. */
export function pushGaussRule(rule: Rule, { base, scale, a, b }: Recurrence, order: number): void {
  const roots: number[] = [];
  while (roots.length < order) {
    let d = -0.01;
    // From the left of all remaining roots, Newton's method rises to the least; Maehly's term removes those found.
    let christoffel = 0;
    for (let count = 0, step = 1; count < 100 && Math.abs(step) > 1e-14; count++) {
      let p = 1, slope = 0, before = 0, slopeBefore = 0, norm = 1; // prettier-ignore
      christoffel = 0;
      for (let j = 0; j < order; j++) {
        christoffel += (p * p) / (norm *= b[j]);
        const next = (d - a[j]) * p - b[j] * before;
        const nextSlope = p + (d - a[j]) * slope - b[j] * slopeBefore;
        before = p;
        slopeBefore = slope;
        p = next;
        slope = nextSlope;
      }
      for (const root of roots) slope -= p / (d - root);
      d -= step = p / slope;
    }
    roots.push(d);
    rule.x.push(base + scale * d);
    rule.w.push(1 / christoffel);
  }
}

/** For integrals over [0, 1], where aⱼ = ½ and bⱼ = j²/(4(4j² − 1)). */
export function legendreRule(order: number): Points {
  const b = Array.from({ length: order }, (_, j) => (j ? (j * j) / (4 * (4 * j * j - 1)) : 1));
  const rule: Rule = { x: [], w: [] };
  pushGaussRule(rule, { base: 0, scale: 1, a: b.map(() => 0.5), b }, order);
  return rule;
}
