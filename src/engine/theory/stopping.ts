// The likelihood principle: the same trials under two rules for when to stop.
import { Refusal } from "../../refusal";
import type { Curve } from "../curves/curve";
import { profileCurve } from "../curves/profile-curve";
import type { Fitted } from "../inference/fitted";
import { logit } from "../math/logs";
import { logChoose } from "../math/stirling";
import { betaLogTail } from "../math/tails";

export interface Design {
  /** The log of the number of sequences that end with these counts. */
  logWays: number;
  likelihood: Curve;
  /** One-sided, in the direction of the estimate. */
  logP: number;
}

export interface StoppingRules {
  trials: number;
  successes: number;
  /** The second rule stops when this many of these have been seen. */
  stopAt: { count: number; outcome: "successes" | "failures" };
  /** Where the estimate lies, from the value tested. */
  side: "below" | "above";
  fixedTrials: Design;
  stopped: Design;
  /** The constant by which the first likelihood exceeds the second. */
  ratio: number;
}

const LOWEST_K = 0.001;

function countOutcomes({ model, data, family, free }: Fitted): [successes: number, failures: number] {
  if (!model.outcomes)
    throw new Refusal("This is about successes and failures. Select 0/1 data, or a binomial or geometric model.");
  if (free.length === 0) throw new Refusal("The chance of success is held, so there is no likelihood to compare.");
  if (!data.isExact) throw new Refusal("With censored or rounded counts, the number of trials is not known.");
  const { values, weights } = data.parts.exact;
  const total = values.reduce((sum, x, i) => sum + x * (weights ? weights[i] : 1), 0);
  const counts = model.outcomes(data.n, total, family.known);
  if (counts.every(Number.isSafeInteger)) return counts;
  throw new Refusal("These weights do not make a whole number of trials.");
}

export function stoppingRules(fitted: Fitted, tested: number): StoppingRules {
  const [successes, failures] = countOutcomes(fitted);
  const trials = successes + failures;
  const side = successes / trials <= tested ? "below" : "above";
  // The p-values differ only when the rule waits for the outcome that fell short, which must have happened.
  const waitsForSuccess = failures === 0 || (side === "below" && successes > 0);
  const [count, logOdds] = waitsForSuccess ? [successes, logit(tested)] : [failures, -logit(tested)];
  const fellShort = waitsForSuccess === (side === "below");
  /** log P(at most r in n trials). */
  const atMost = (r: number, n: number): number => betaLogTail("lower", n - r, r + 1, -logOdds);
  const atLeast = (): number => betaLogTail("upper", trials - count + 1, count, -logOdds);

  const { x, logRelative } = profileCurve(fitted, fitted.free[0].name, LOWEST_K);
  const logPeak = [successes, failures].reduce((sum, seen) => sum + (seen && seen * Math.log(seen / trials)), 0);
  function design(less: number): Design {
    const logWays = logChoose(trials - less, count - less);
    const y = logRelative.map((height) => Math.exp(logWays + logPeak + height));
    return { logWays, likelihood: { x, y }, logP: fellShort ? atMost(count - less, trials - less) : atLeast() };
  }
  const stopAt = { count, outcome: waitsForSuccess ? "successes" : "failures" } as const;
  return { trials, successes, stopAt, side, fixedTrials: design(0), stopped: design(1), ratio: trials / count };
}
