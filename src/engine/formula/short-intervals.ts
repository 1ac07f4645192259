// The likelihood of short intervals, from the density inside each. Differences of tails are slower, and lose digits.
import type { Intervals } from "../data/intervals";
import { constantLocal, type Local, zeros } from "../math/local";
import { logAddExp } from "../math/logs";
import type { Coordinates, LogLikelihood } from "../models/kit/model";
import type { Density } from "./density";
import { findPeaks, type Integrand } from "./landmarks";
import { integrandOf } from "./law";
import { meshOver, type Panel, panelOver } from "./mesh";

const TOLERANCE = 1e-13;

/** Quadrature nodes with their shares p of an interval's probability. */
interface Nodes {
  x: number[];
  p: number[];
}

/** Where a peak could hide between one panel's nodes, or they show an error, the interval gets a mesh. */
function panelsOver(integrand: Integrand, lower: number, upper: number, isClear: boolean): Panel[] {
  const [from, to] = [integrand.domain.fromValue(lower), integrand.domain.fromValue(upper)];
  const whole = isClear ? panelOver(integrand, from, to) : undefined;
  if (whole && whole.error < TOLERANCE) return [whole];
  return meshOver(integrand, { from, to, kinks: [], peaks: findPeaks(integrand, from, to) }).panels;
}

function addNodes(nodes: Nodes, { rule, shares, top }: Panel, logMass: number): void {
  const scale = Math.exp(top - logMass);
  for (let j = 0; j < shares.length; j++) {
    if (!(shares[j] * scale > 0)) continue;
    nodes.x.push(rule.x[j]);
    nodes.p.push(shares[j] * scale);
  }
}

/** Adds weight × the covariance of the scores over the nodes from `from` up to `to`. */
function addCovariance(
  hessian: number[],
  scores: Float64Array[],
  p: number[],
  from: number,
  to: number,
  weight: number,
): void {
  const means = zeros(scores.length);
  for (let a = 0; a < scores.length; a++) {
    for (let j = from; j < to; j++) means[a] += p[j] * scores[a][j];
    for (let b = 0; b <= a; b++) {
      let sum = 0;
      for (let j = from; j < to; j++) sum += p[j] * (scores[a][j] - means[a]) * (scores[b][j] - means[b]);
      hessian[a * scores.length + b] += weight * sum;
      if (b < a) hessian[b * scores.length + a] += weight * sum;
    }
  }
}

/** With g = log f and means taken inside an interval, ∇log P = E[∇g] and ∇²log P = E[∇²g] + Cov[∇g]. */
export function shortIntervals(density: Density, { lower, upper, w }: Intervals): LogLikelihood {
  return (u: Coordinates): Local => {
    const support = density.supportAt(u);
    if (!support) return constantLocal(-Infinity, u.length);
    const integrand = integrandOf(density, u, support);
    const isClear = density.smoothnessAt(u);
    const nodes: Nodes = { x: [], p: [] };
    const firsts = [0];
    const weights: number[] = [];
    let value = 0;
    for (let i = 0; i < w.length; i++) {
      const panels = panelsOver(integrand, lower[i], upper[i], isClear(lower[i], upper[i], 1));
      const logMass = panels.reduce((sum, panel) => logAddExp(sum, panel.logMass), -Infinity);
      if (!Number.isFinite(logMass)) return constantLocal(-Infinity, u.length);
      value += w[i] * logMass;
      for (const panel of panels) addNodes(nodes, panel, logMass);
      for (let j = firsts[i]; j < nodes.p.length; j++) weights.push(w[i] * nodes.p[j]);
      firsts.push(nodes.p.length);
    }
    const { gradient, hessian } = density.expansion(u, { x: nodes.x, w: weights });
    const scores = density.scores(u, nodes.x);
    w.forEach((weight, i) => addCovariance(hessian, scores, nodes.p, firsts[i], firsts[i + 1], weight));
    return { value, gradient, hessian };
  };
}
