// How the precision of any parameter or quantity would change with more observations like these.
import { Refusal } from "../../refusal";
import { type Curve, curveOf } from "../curves/curve";
import { type Confidence, cutoffFor, freedomOf, movesSupport } from "../inference/calibration";
import { estimateOf } from "../inference/estimates";
import type { Fitted } from "../inference/fitted";
import { smoothTarget } from "../inference/quantities";
import { grid } from "../math/grid";
import { firstPassing } from "../math/roots";
import { studentQuantile } from "../math/tails";

/** The wanted half-width of the interval: as a share of the estimate, or in the estimate's unit. */
export type Margin = { relative: number } | { absolute: number };

export interface Precision {
  estimate: number;
  level: number;
  /** Widths fall as n to the minus this: ½, or 1 for an end of the support. */
  power: number;
  /** A fit needs an observation for each parameter. */
  fewest: number;
  /** Half the width of the interval that n observations would give, if the estimates stayed as they are. */
  halfWidthAt(n: number): number;
}

/**
 * How many standard errors reach the level with n observations: t·√(n/ν), which is exact for a normal mean.
 * It tends to z, and is z when nothing else is estimated.
 */
function multiplier(fitted: Fitted, level: number, n: number): number {
  const { nuisances, df } = freedomOf(fitted, n);
  if (nuisances === 0) return Math.abs(studentQuantile((1 - level) / 2, 0));
  return Math.abs(studentQuantile((1 - level) / 2, 1 / df)) * Math.sqrt((df + nuisances) / df);
}

/** For a parameter, by its name, or a quantity, by its text. Censoring is taken to stay at the same share. */
export function precisionOf(fitted: Fitted, text: string, confidence: Confidence = {}): Precision {
  const target = smoothTarget(fitted, text);
  const { estimate, standardError, interval } = estimateOf(fitted, text, confidence);
  const { level } = cutoffFor(fitted, confidence, target);
  const { data, free, status } = fitted;
  if (standardError) {
    const halfWidthAt = (n: number): number => multiplier(fitted, level, n) * standardError * Math.sqrt(data.n / n);
    return { estimate, level, power: 0.5, fewest: free.length, halfWidthAt };
  }
  const halfWidth = (interval[1] - interval[0]) / 2;
  if (status === "boundary" || !(halfWidth > 0 && halfWidth < Infinity))
    throw new Refusal(
      `${text} has no standard error here, so its precision cannot be projected to other sample sizes. ${fitted.explanation ?? ""}`.trim(),
    );
  const power = movesSupport(target) || free.every(movesSupport) ? 1 : 0.5;
  return { estimate, level, power, fewest: free.length, halfWidthAt: (n) => halfWidth * (data.n / n) ** power };
}

/** The fewest observations, in all, whose interval is within the margin. ∞ beyond 9e15. */
export function observationsNeeded({ estimate, fewest, halfWidthAt }: Precision, margin: Margin): number {
  const wanted = "relative" in margin ? margin.relative * Math.abs(estimate) : margin.absolute;
  if ("relative" in margin && estimate === 0)
    throw new Refusal("The estimate is 0, so give the margin in its unit and not as a share of it.");
  if (!(wanted > 0)) throw new Refusal("The margin must be above 0.");
  return firstPassing((n) => n >= fewest && halfWidthAt(n) <= wanted, 1);
}

const POINTS = 60;

/** The half-width against n, from a little below the smallest of these sizes to well past the largest. */
export function precisionCurve({ halfWidthAt }: Precision, sizes: readonly number[]): Curve {
  const finite = sizes.filter(Number.isFinite);
  const logs = grid([Math.log(Math.max(3, Math.min(...finite) / 4)), Math.log(4 * Math.max(...finite))], POINTS);
  return curveOf([...logs.map(Math.exp), ...finite].map((n) => [n, halfWidthAt(n)]));
}
