// Repeats the experiment: draws samples from a known member of the model, and fits each.
import { Refusal, unlessRefused } from "../../refusal";
import { recorder } from "../checks/recorder";
import { Dataset } from "../data/dataset";
import { cutoffFor } from "../inference/calibration";
import { pointEstimate, standardErrorOf } from "../inference/estimates";
import { fitModel } from "../inference/fit";
import type { Fitted } from "../inference/fitted";
import { expectedInformation } from "../inference/information";
import { coordinatesOf } from "../inference/member";
import { domainOf, estimatedValues, parameterOf } from "../inference/parameters";
import { ridgeAt } from "../inference/ridge";
import { distributionAt } from "../likelihood/distribution";
import { Family } from "../likelihood/family";
import { likelihood } from "../likelihood/likelihood";
import { bendTestAt } from "../likelihood/widths";
import { observe } from "../likelihood/observations";
import { differences } from "../math/differences";
import type { Local } from "../math/local";
import { seededRandom } from "../math/random";
import { expand } from "../optimize/measure";
import { written } from "../words";

export interface Setup {
  /** The parameter to watch. The others are true at their estimates, and estimated afresh in each sample. */
  name: string;
  truth: number;
  size: number;
  seed: number;
}

export interface Outcome {
  estimate: number;
  /** (estimate − truth)/SE; NaN without a standard error. */
  z: number;
  /** The profile's log relative likelihood at the truth, and the level at which the region just reaches it. */
  logRelative: number;
  level: number;
}

export interface Replicate {
  /** The log-likelihood and its derivatives at the truth, in the parameters of `Experiment.varied`. */
  atTruth: Local;
  /** Absent if the sample has no estimate. */
  outcome?: Outcome;
}

export interface Experiment {
  setup: Setup;
  /** The parameters that derivatives are taken in, the watched one first. */
  varied: string[];
  /** The expected information of one sample in the free parameters, the watched one first, where theory gives it. */
  expected?: number[][];
  /** Whether a free parameter moves the support. */
  movesSupport: boolean;
  /** Whether the likelihood has kinks, so that its curvature says nothing. */
  hasKinks: boolean;
  next(): Replicate;
}

const MOST_SIMULATED = 1_000_000;

function outcomeOf(original: Fitted, data: Dataset, { name, truth }: Setup): Outcome | undefined {
  const fitted = unlessRefused(() => fitModel(original.model, data, original.fixed));
  if (!fitted) return undefined;
  const target = parameterOf(fitted, name);
  const estimate = pointEstimate(fitted, target);
  // An angle is compared with the truth the short way round.
  const { period } = fitted.model;
  const turns = period && target.unit === "data" ? period * Math.round((estimate - truth) / period) : 0;
  const { logRelative } = ridgeAt(fitted, target, target.fromUser!(truth + turns));
  const k = Math.exp(logRelative);
  return {
    estimate: estimate - turns,
    z: (estimate - turns - truth) / (standardErrorOf(fitted, target) ?? NaN),
    logRelative,
    level: k > 0 ? cutoffFor(fitted, { k }, target).level : 1,
  };
}

function checkSetup(fitted: Fitted, { name, truth, size }: Setup): void {
  parameterOf(fitted, name);
  const [low, high] = domainOf(fitted, name);
  if (!(truth > low && truth < high))
    throw new Refusal(
      `The true ${name} must lie strictly between ${written(low)} and ${written(high)}. Type one to simulate from.`,
    );
  if (!Number.isInteger(size) || size < 1 || size > MOST_SIMULATED)
    throw new Refusal("The sample size must be a whole number from 1 to a million.");
}

export function experimentOn(fitted: Fitted, setup: Setup): Experiment {
  checkSetup(fitted, setup);
  const { model, family, data, fixed, free, objective, toModel, peaks } = fitted;
  const values = { ...fixed, ...estimatedValues(fitted), [setup.name]: setup.truth };
  const u = coordinatesOf(family, values, toModel(peaks[0].u));
  const distribution = distributionAt(family, u);
  const random = seededRandom(setup.seed);
  const record = recorder(data, data.sample.resolution ?? 0, random);

  // A parameter on the edge of its range has no derivative there.
  const isInside = (name: string): boolean => domainOf(fitted, name).every((end) => end !== values[name]);
  const names = [setup.name, ...free.map(({ name }) => name).filter((name) => name !== setup.name && isInside(name))];
  const movesSupport = free.some(({ irregular }) => irregular === "moves the support") || !!model.irregularity?.(u);
  const expected = data.isExact && !movesSupport ? expectedInformation(family, u, names, setup.size) : undefined;
  const hasKinks = free.some(({ irregular }) => irregular === "puts kinks in the likelihood");
  const varied = expected || movesSupport || hasKinks ? names.slice(0, 1) : names;
  const units = varied.map((name) => {
    const { measure, slope, fromUser } = parameterOf(fitted, name);
    const sizes = objective.units(peaks[0].u);
    const { gradient } = expand(measure, peaks[0].u, sizes, objective.axes);
    const unit = Math.abs(slope(fromUser!(values[name]))) * Math.hypot(...gradient.map((rise, i) => rise * sizes[i]));
    return Math.min(unit, ...domainOf(fitted, name).map((end) => Math.abs(end - values[name])));
  });
  const ranges = varied.map(() => ({ min: -Infinity, max: Infinity }));

  function derivativesAtTruth(sample: Dataset): Local {
    const own = new Family(model, family.known, sample);
    const centre = coordinatesOf(own, values, u);
    const plain = observe(own, sample, sample.groups("full"));
    const bends = bendTestAt(own, centre, plain.narrow, sample.n);
    const { evaluate } = likelihood(
      own,
      bends ? observe(own, sample, sample.groups("full"), bends) : plain,
      model.axes,
    );
    const logLikelihood = (point: number[]): number => {
      const changed = Object.fromEntries(varied.map((name, i) => [name, point[i]]));
      return evaluate(coordinatesOf(own, { ...values, ...changed }, centre)).value;
    };
    const truths = varied.map((name) => values[name]);
    return differences(logLikelihood, truths, units, ranges);
  }

  function next(): Replicate {
    const sample = new Dataset(record(distribution.draw(setup.size, random)));
    return { atTruth: derivativesAtTruth(sample), outcome: outcomeOf(fitted, sample, setup) };
  }
  return { setup, varied, expected, movesSupport, hasKinks, next };
}
