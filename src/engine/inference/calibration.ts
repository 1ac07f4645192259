// Ties a confidence level to the cutoff k for the sample at hand. docs/methods.md gives the reasoning and the coverage.
import { Refusal } from "../../refusal";
import type { Dataset } from "../data/dataset";
import { studentLogTail, studentQuantile } from "../math/tails";
import type { Cutoff } from "../results";
import type { Fitted, Target } from "./fitted";
import { isCertain } from "./peaks";

/** One or the other. The default is a level of 0.95. */
export interface Confidence {
  level?: number;
  k?: number;
}

export const DEFAULT_LEVEL = 0.95;

/** The drop, −log k, as a function of α = 1 − level, and back. */
interface Rule {
  drop(alpha: number): number;
  alpha(drop: number): number;
}

/** The relative likelihood of the true value is uniform on (0, 1) when raised to 1/power. */
function uniformRule(power: number): Rule {
  return { drop: (alpha) => -power * Math.log(alpha), alpha: (drop) => Math.exp(-drop / power) };
}

/** −2 log k = m·log(1 + t²/ν), with t on ν degrees of freedom: exact for a coefficient in a normal regression. */
function studentRule(m: number, df: number): Rule {
  if (df === Infinity)
    return {
      drop: (alpha) => studentQuantile(alpha / 2, 0) ** 2 / 2,
      alpha: (drop) => twoSided(Math.sqrt(2 * drop), 0),
    };
  return {
    drop: (alpha) => (m / 2) * Math.log1p(studentQuantile(alpha / 2, 1 / df) ** 2 / df),
    alpha: (drop) => twoSided(Math.sqrt(df * Math.expm1((2 * drop) / m)), 1 / df),
  };
}

function twoSided(t: number, inverseDf: number): number {
  return 2 * Math.exp(studentLogTail("upper", t, inverseDf));
}

/**
 * Of n observations like these, the events, and two more if censored values reach beyond them all: that stretch
 * without an event also tells.
 */
function effectiveSize(data: Dataset, n: number): number {
  const { exact, below, above } = data.parts;
  const outlasting = above.max > exact.max || below.min < exact.min;
  return (data.n - below.n - above.n) * (n / data.n) + (outlasting ? Math.min(2, below.n + above.n) : 0);
}

/** The parameters besides the one in question, and the degrees of freedom that they leave to n observations. */
export function freedomOf({ data, free }: Fitted, n: number = data.n): { nuisances: number; df: number } {
  const nuisances = Math.max(0, free.length - 1);
  return { nuisances, df: Math.max(1, effectiveSize(data, n) - nuisances) };
}

export const movesSupport = (target: Target | undefined): boolean => target?.irregular === "moves the support";

function ruleFor(fitted: Fitted, target: Target | undefined): Rule {
  const { family, model, data, free, estimate, logLikelihood, status } = fitted;
  // With no failures, the bound is the value at which no failures has probability α.
  if (isCertain(family, data, logLikelihood)) return uniformRule(1);
  const { nuisances, df } = freedomOf(fitted);
  // An end of the support is pinned by one extreme value, if that is exact.
  const isEnd =
    status !== "regular" &&
    (free.every(movesSupport) || movesSupport(target) || model.irregularity?.(fitted.toModel(estimate)));
  if (isEnd && data.parts.exact.n > 0 && !data.sample.resolution) return uniformRule((df + nuisances) / df);
  return studentRule(df + nuisances, nuisances ? df : Infinity);
}

export function checkConfidence({ level, k }: Confidence): void {
  if (level !== undefined && k !== undefined) throw new Refusal("Give either a level or k, not both.");
  if (level !== undefined && !(level > 0 && level < 1))
    throw new Refusal(`The level must be between 0 and 1, such as 0.95, not ${level}.`);
  if (k !== undefined && !(k > 0 && k <= 1))
    throw new Refusal(`k must be above 0 and at most 1, such as 0.125, not ${k}.`);
}

/** Both k and the level, given one of them. Without a target, those of a regular parameter if the fit has one. */
export function cutoffFor(fitted: Fitted, confidence: Confidence, target?: Target): Cutoff {
  checkConfidence(confidence);
  const rule = ruleFor(fitted, target);
  const { k, level = DEFAULT_LEVEL } = confidence;
  if (k !== undefined) return { k, level: 1 - rule.alpha(-Math.log(k)) };
  return { k: Math.max(Number.MIN_VALUE, Math.exp(-rule.drop(1 - level))), level };
}
