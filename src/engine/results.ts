import type { Interval } from "./math/interval";

export type { Interval };

/**
 * `boundary`: the supremum is on the edge of the parameter space.
 * `nonregular`: a free parameter moves the support, or the likelihood has kinks.
 */
export type Status = "regular" | "boundary" | "nonregular";

/** The region {θ : L(θ)/L(θ̂) ≥ k}, and the confidence that it has for this sample. */
export interface Cutoff {
  k: number;
  level: number;
}

export interface ModelFree {
  /** Infinite if censoring hides it. */
  estimate: number;
  /** An end is infinite where the sample is too small to set one. */
  interval: Interval;
}

export interface Estimate extends Cutoff {
  estimate: number;
  /** From the observed information; null where that theory fails. */
  standardError: number | null;
  /** The hull of `region`. */
  interval: Interval;
  /** The profile-likelihood region, in several pieces if the likelihood has several peaks. */
  region: Interval[];
  /** For a quantile, where the fit has been checked: the same quantile from the data alone. */
  empirical?: ModelFree;
}

/** `k` and `level` are those of an ordinary parameter. One that moves the support has its own. */
export interface Fit extends Cutoff {
  model: string;
  status: Status;
  /** Why the status is not `regular`, in words. */
  explanation?: string;
  /** Total weight. */
  n: number;
  /** With all constants. */
  logLikelihood: number;
  /** The free parameters. */
  parameters: Record<string, Estimate>;
  /** Known constants and held parameters, if there are any. */
  fixed?: Record<string, number>;
  /** Keyed by the text asked for. */
  quantities?: Record<string, Estimate>;
  /** Fisher information at the estimate, for a regular fit. */
  observed?: number[][];
  /** Absent for censored data, where it depends on how the censoring came about. */
  expected?: number[][];
}
