// Two normal components in y, in the coordinates (μ₁, μ₂ − μ₁, log σ₁, log σ₂, logit of the first's weight).
import erfcx from "@stdlib/math-base-special-erfcx";
import { randomNormal } from "d3-random";
import { halving } from "../../data/halves";
import { merge, type Points } from "../../data/points";
import { expit, LOG_TWO_PI, logAddExp } from "../../math/logs";
import { normalLogTail, normalQuantile } from "../../math/tails";
import { linearMeasure, type Measure } from "../../optimize/measure";
import { standardNormal } from "../normal";
import { censoredRows } from "./censored-rows";
import { mixtureLikelihood, normalRows } from "./mixture-likelihood";
import { mixtureStarts } from "./mixture-starts";
import { type Coordinates, FREE, FROM_ZERO, type LogLikelihood, type Model, SHIFTING } from "./model";
import { fromLogOdds, parameter, type Parameter } from "./parameters";
import { NO_REDUCTION } from "./textbook";

export interface Component {
  weight: number;
  mean: number;
  sd: number;
}

export function components(u: Coordinates): [Component, Component] {
  return [
    { weight: expit(u[4]), mean: u[0], sd: Math.exp(u[2]) },
    { weight: expit(-u[4]), mean: u[0] + u[1], sd: Math.exp(u[3]) },
  ];
}

export const WEIGHT: Parameter = parameter("weight", "w", 4, fromLogOdds);
export const SECOND_MEAN: Measure = linearMeasure([1, 1, 0, 0, 0]);

/** The trapezoid rule over one component, fine enough to resolve the narrower one. */
function componentNodes({ weight, mean, sd }: Component, narrowest: number): Points {
  const step = Math.max(0.002, (0.15 * narrowest) / sd);
  const z = Array.from({ length: Math.ceil(16 / step) }, (_, i) => i * step - 8);
  return { x: z.map((z) => mean + sd * z), w: z.map((z) => weight * step * Math.exp(-(z * z + LOG_TWO_PI) / 2)) };
}

/** It lies between the components' own quantiles. Newton's steps use the density, and halve the bracket if they leave it. */
function quantile(p: number, u: Coordinates): number {
  const parts = components(u);
  const side = p < 0.5 ? -1 : 1;
  const [first, second] = parts.map(({ mean, sd }) => mean + sd * normalQuantile(p));
  let [low, high] = [Math.min(first, second), Math.max(first, second)];
  let y = parts[0].weight * first + parts[1].weight * second;
  for (let count = 0; count < 200; count++) {
    let excess = -Math.min(p, 1 - p);
    let density = 0;
    for (const { weight, mean, sd } of parts) {
      const z = (side * (y - mean)) / sd;
      const height = Math.exp((-z * z) / 2);
      const far = (height * erfcx(Math.abs(z) / Math.SQRT2)) / 2;
      excess += weight * (z > 0 ? far : 1 - far);
      density += (weight * height) / (sd * Math.sqrt(2 * Math.PI));
    }
    const step = (side * excess) / density;
    if (Math.abs(step) < 1e-8 * Math.min(parts[0].sd, parts[1].sd)) return y + step;
    if (side * excess > 0) low = y;
    else high = y;
    const next = y + step > low && y + step < high ? y + step : (low + high) / 2;
    if (!(next > low && next < high)) break;
    y = next;
  }
  return y;
}

/** A narrow component can call for every value. More than this many are then condensed anew for each member. */
const FEW_FOR_HALVING = 3000;

/** Beyond this many sd, a component no longer shapes the density on the scale of its sd. */
const REACH = 9;

function likelihood(points: Points): LogLikelihood {
  const over = (some: Points): LogLikelihood => mixtureLikelihood(() => normalRows(some), some.w);
  if (points.x.length <= FEW_FOR_HALVING) return over(points);
  const condensed = halving(points);
  return (u) => {
    const parts = components(u);
    const isSmooth = (low: number, high: number, share: number): boolean =>
      parts.every(({ mean, sd }) => high - low <= share * Math.max(sd, Math.max(low - mean, mean - high) - REACH * sd));
    return over(condensed(isSmooth, (few) => over(few)(u).value))(u);
  };
}

export const mixtureMechanics = {
  kind: "measurements",
  sufficient: NO_REDUCTION,
  axes: [SHIFTING, FROM_ZERO, FREE, FREE, FREE],
  likelihood,
  censored: (bounds) => mixtureLikelihood(() => censoredRows(standardNormal, bounds), bounds.w),
  quantile,
  starts: mixtureStarts,
  units: (u) => [Math.exp(u[2]), Math.exp(u[3]), 1, 1, 1],
  logTail(tail, y, u) {
    const [a, b] = components(u).map(({ weight, mean, sd }) => Math.log(weight) + normalLogTail(tail, (y - mean) / sd));
    return Math.min(0, logAddExp(a, b));
  },
  sampler(u, random) {
    const [first, second] = components(u);
    const normal = randomNormal.source(random)();
    return () => {
      const { mean, sd } = random() < first.weight ? first : second;
      return mean + sd * normal();
    };
  },
  quadrature: (u) => merge(components(u).map((component) => componentNodes(component, Math.exp(Math.min(u[2], u[3]))))),
  // A free component settles where the points show it, but a held one may lie between them.
  mayHidePeak: (u, holding) =>
    Math.exp(Math.min(u[2], u[3])) < (u[1] + Math.exp(Math.max(u[2], u[3]))) / (holding ? 20 : 60),
  // A component that rests on two values, or on a few that happen to lie close, describes only those.
  isDegenerate: (u, n) =>
    components(u).some(
      ({ weight, sd }) => weight * n < 2.5 || (weight * n < 10 && sd < Math.exp(Math.max(u[2], u[3])) / 20),
    ),
  atEdge: "the two components have the same centre",
} satisfies Partial<Model>;
