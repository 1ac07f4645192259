// Adaptive quadrature and summation, in logs.
import { logAddExp } from "../math/logs";
import { GAUSS, type Rule } from "./domain";
import { ascending, heights, type Integrand, ladder, type Peak } from "./landmarks";

export interface Panel {
  from: number;
  to: number;
  rule: Rule;
  /** The log of the highest value at a node, and each node's part of the mass relative to that. */
  top: number;
  shares: number[];
  logMass: number;
  /** Roughly the relative error. */
  error: number;
}

export interface Mesh {
  /** In order, without gaps. */
  panels: Panel[];
  from: number;
  to: number;
  /** The logs of the mass before and after the panels. */
  before: number;
  after: number;
  logMass: number;
}

const TOLERANCE = 1e-15;
const MOST_SPLITS = 200;

/** A part of the mass down to e to the minus this is still found to full relative accuracy. */
export const TRUSTED = 14;

export function panelOver({ domain, at }: Integrand, from: number, to: number): Panel {
  const rule = domain.rule(from, to);
  const values = at(rule.x);
  const shares: number[] = [];
  let top = -Infinity;
  for (let i = 0; i < rule.x.length; i++) {
    shares.push(values[i] + rule.logSlope[i]);
    if (shares[i] > top) top = shares[i];
  }
  let [sum, even, odd] = [0, 0, 0];
  for (let i = 0; i < shares.length; i++) {
    sum += shares[i] = rule.w[i] * Math.exp(shares[i] - top) || 0;
    if (i >= GAUSS.length) continue;
    even += shares[i] * GAUSS[i].even;
    odd += shares[i] * GAUSS[i].odd;
  }
  // The rule is exact to twice the degree of these coefficients, so its error is about their square.
  const gaussError = sum ? (even / sum) ** 2 + (odd / sum) ** 2 : 0;
  const error = rule.kind === "gauss" ? gaussError : Number(rule.kind === "unsound");
  return { from, to, rule, top, shares, logMass: top + (top < Infinity ? Math.log(Math.abs(sum)) : 0), error };
}

/** The mass beyond t, where the integrand falls exponentially in t, or does not fall and has no finite integral. */
function remainder(integrand: Integrand, t: number, side: number): number {
  if (!integrand.domain.continues(t, side)) return -Infinity;
  const [height, inner] = heights(integrand, [t, t - side]);
  if (height === -Infinity) return height;
  return inner - height > 1e-9 ? height - Math.log(inner - height) : Infinity;
}

export interface Span {
  from: number;
  to: number;
  peaks: Peak[];
  /** Where the integrand is not smooth. */
  kinks: number[];
  /** The side, −1 or 1, on which the integral really stops. Otherwise what lies beyond is extrapolated. */
  stops?: number;
}

export function meshOver(integrand: Integrand, span: Span): Mesh {
  const ends = [span.from, span.to];
  const rungs = span.peaks.flatMap((peak) => [peak.t, ...ends.flatMap((end) => ladder(integrand, peak, end))]);
  const [from, to] = rungs.length ? [Math.min(...rungs), Math.max(...rungs)] : ends;
  const edges = ascending([...rungs, ...span.kinks.filter((t) => t > from && t < to)]);
  const queue = edges.slice(1).map((edge, i) => panelOver(integrand, edges[i], edge));
  const least = Math.max(...queue.map(({ logMass }) => logMass)) - TRUSTED;
  const panels: Panel[] = [];
  for (const panel of queue) {
    // The formula's own rounding grows with its size, and no splitting gets below that.
    const allowed = TOLERANCE * Math.max(1, Math.exp(least - panel.logMass)) + (1e-15 * panel.top) ** 2;
    const middle = (panel.from + panel.to) / 2;
    if (panel.error > allowed && queue.length < edges.length + 2 * MOST_SPLITS)
      queue.push(panelOver(integrand, panel.from, middle), panelOver(integrand, middle, panel.to));
    else panels.push(panel);
  }
  panels.sort((a, b) => a.from - b.from);
  const before = from === span.from && span.stops !== -1 ? remainder(integrand, from, -1) : -Infinity;
  const after = to === span.to && span.stops !== 1 ? remainder(integrand, to, 1) : -Infinity;
  const parts = [before, after, ...panels.map(({ logMass }) => logMass)];
  return { panels, from, to, before, after, logMass: parts.includes(Infinity) ? Infinity : parts.reduce(logAddExp) };
}
