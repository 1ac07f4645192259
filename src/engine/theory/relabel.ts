// One parameter under another name ψ(θ): regions map exactly, information by the Jacobian, and Wald intervals not at all.
import { Refusal } from "../../refusal";
import { type ProfileCurve, profileCurve } from "../curves/profile-curve";
import { evaluator } from "../formula/evaluate";
import { parseFormula } from "../formula/parse";
import type { Confidence } from "../inference/calibration";
import { estimateOf, pointEstimate } from "../inference/estimates";
import type { Fitted, Target } from "../inference/fitted";
import { domainOf, parameterOf } from "../inference/parameters";
import { targetOf } from "../inference/quantities";
import { ascending } from "../math/interval";
import type { Estimate, Interval } from "../results";
import { type Wald, waldOf } from "./wald";

export interface Label {
  /** A formula in the parameter. */
  formula: string;
  /** What it is called: "variance" for sd^2, or else the formula. */
  name: string;
}

const NAMED = ["mean", "variance", "median", "sd"];
/** Beyond this, an exponential of the parameter is no number to think in. */
const MOST_EXPONENT = 30;

function formulasFor(fitted: Fitted, target: Target): string[] {
  const { name } = target;
  const [low, high] = domainOf(fitted, name);
  if (low === 0 && high === 1) return [`log(${name}/(1-${name}))`, `${name}/(1-${name})`, `1/${name}`];
  if (low >= 0) {
    const powers = [`1/${name}`, `${name}^2`];
    return [...(target.unit === "data" ? powers.reverse() : powers), `log(${name})`];
  }
  return [...(Math.abs(pointEstimate(fitted, target)) < MOST_EXPONENT ? [`exp(${name})`] : []), `${name}^3`];
}

/** Whether two targets agree at the estimate and at a point off it in every coordinate. */
function coincide({ peaks, objective }: Fitted, a: Target, b: Target): boolean {
  const { u } = peaks[0];
  const units = objective.units(u);
  const off = u.map((value, i) => Math.min(objective.axes[i].max, value + units[i] / (7 + i)));
  return [u, off].every((v) => Math.abs(a.toUser(a.measure.of(v)) / b.toUser(b.measure.of(v)) - 1) < 1e-9);
}

/** The one-to-one relabellings on offer for a parameter, the most familiar first. */
export function labelsFor(fitted: Fitted, name: string): Label[] {
  return formulasFor(fitted, parameterOf(fitted, name)).map((formula) => {
    const target = targetOf(fitted, formula);
    const known = NAMED.find((text) => coincide(fitted, target, targetOf(fitted, text)));
    return { formula, name: known ?? formula };
  });
}

/** dθ/dψ at the estimate. */
export function jacobianOf(fitted: Fitted, name: string, formula: string): number {
  const [parameter, relabelled] = [parameterOf(fitted, name), targetOf(fitted, formula)];
  if (relabelled.measure !== parameter.measure) throw new Refusal(`${formula} is not a function of ${name} alone.`);
  const t = parameter.measure.of(fitted.estimate);
  return parameter.slope(t) / relabelled.slope(t);
}

export interface Labelled {
  estimate: Estimate;
  curve: ProfileCurve;
  wald?: Wald;
  /** The curvature of the profile at its peak, 1/SE². */
  information?: number;
}

export interface Relabelling {
  before: Labelled;
  after: Labelled;
  jacobian: number;
  /** The image of the first Wald interval. Absent if that leaves the parameter's range, or does not exist. */
  carried?: Interval;
}

export function relabel(
  fitted: Fitted,
  name: string,
  formula: string,
  confidence: Confidence,
  lowestK: number,
): Relabelling {
  const jacobian = jacobianOf(fitted, name, formula);
  const [before, after] = [name, formula].map((text): Labelled => {
    const estimate = estimateOf(fitted, text, confidence);
    return {
      estimate,
      curve: profileCurve(fitted, text, lowestK),
      wald: waldOf(fitted, text, estimate.k, lowestK),
      information: estimate.standardError ? estimate.standardError ** -2 : undefined,
    };
  });
  const [low, high] = domainOf(fitted, name);
  const ends = before.wald?.interval;
  const { evaluate } = evaluator(parseFormula(formula), [name], formula);
  const carried = ends && ends[0] > low && ends[1] < high ? ascending(ends.map((end) => evaluate([end]))) : undefined;
  return { before, after, jacobian, carried };
}
