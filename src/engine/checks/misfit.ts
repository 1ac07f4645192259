// Goodness of fit, by a parametric bootstrap that stops as soon as the answer is plain (Besag and Clifford).
import { unlessRefused } from "../../refusal";
import { Dataset } from "../data/dataset";
import { latticeOf } from "../data/lattice";
import { fitModel } from "../inference/fit";
import type { Fitted } from "../inference/fitted";
import { estimatedValues } from "../inference/parameters";
import { seededRandom } from "../math/random";
import { completed, type Stepwise } from "../math/stepwise";
import { supportOf } from "../models/kit/model";
import { type Departure, departureOf, discrepancy } from "./discrepancy";
import { recorder } from "./recorder";

export interface Check {
  misfit: boolean;
  /** The share of samples from the fitted model that fit it no better than the data do. */
  p: number;
  /** Where the data and the model differ most. Absent unless there is a misfit. */
  departure?: Departure;
}

/** The most samples to simulate: more where each is cheap. */
const [MOST_SAMPLES, MOST_SMALL_SAMPLES] = [199, 999];
const ENOUGH_WORSE = 10;
const FALSE_ALARMS = 0.05;

/** The distance has reached its limiting distribution by this many events, so larger samples need not be simulated whole. */
const EVENTS_SIMULATED = 300;
const LARGEST_SIMULATED = 20_000;

/** Rounding to more than this share of the interquartile range biases a fit that ignores it. */
const COARSE = 1 / 25;

/** So that rounding is not taken for a misfit, coarsely rounded values are fitted as the intervals that they are. */
function allowingForRounding(fitted: Fitted, lattice: number): Fitted {
  const { model, data, fixed, distribution } = fitted;
  if (data.sample.resolution || !(lattice > COARSE * (distribution.quantile(0.75) - distribution.quantile(0.25))))
    return fitted;
  return unlessRefused(() => fitModel(model, new Dataset({ ...data.sample, resolution: lattice }), fixed)) ?? fitted;
}

/** How many observations to simulate. For counts, the events are the values other than the commonest. */
function simulatedSize({ data, family }: Fitted): number {
  const { below, above } = data.parts;
  const commonest = family.isDiscrete ? Math.max(0, ...Array.from(data.groups().exact.w)) : 0;
  const eventShare = 1 - Math.max(below.n + above.n, commonest) / data.n;
  return Math.max(1, Math.round(Math.min(data.n, LARGEST_SIMULATED, EVENTS_SIMULATED / eventShare)));
}

/** `checkFit`, pausing before each simulated sample so that the caller can do other work. */
export function* checkInSteps(given: Fitted, seed: number = 1): Stepwise<Check> {
  const lattice = given.family.isDiscrete ? 0 : latticeOf(given.data);
  const fitted = allowingForRounding(given, lattice);
  const { model, data, fixed, distribution } = fitted;
  const observed = discrepancy(fitted, lattice);
  const random = seededRandom(seed);
  const record = recorder(data, lattice, random);
  const support = supportOf(model, fitted.family.known);
  // A model that needs several starts can do with one here, as the truth is known.
  const near = fitted.starts.length > 1 ? estimatedValues(fitted) : undefined;
  const size = simulatedSize(fitted);
  const most = size <= 30 && fitted.free.length <= 2 && data.isExact ? MOST_SMALL_SAMPLES : MOST_SAMPLES;

  let [samples, worse] = [0, 0];
  for (let tries = 0; samples < most && worse < ENOUGH_WORSE && tries < 2 * most; tries++) {
    yield;
    const sample = record(distribution.draw(size, random));
    // Fine rounding can put a value on the edge of the support, where only its interval has a likelihood.
    const isOnEdge = lattice > 0 && sample.values.some((x) => x <= support.min || x >= support.max);
    const resolution = sample.resolution ?? (isOnEdge && support.open ? lattice : undefined);
    const simulated = unlessRefused(() => fitModel(model, new Dataset({ ...sample, resolution }), fixed, near));
    if (!simulated) continue;
    samples++;
    if (!(discrepancy(simulated, lattice) < observed * (1 - 1e-9) - 1e-12)) worse++;
  }
  const p = worse === ENOUGH_WORSE ? worse / samples : (worse + 1) / (samples + 1);
  return p < FALSE_ALARMS ? { misfit: true, p, departure: departureOf(given, lattice) } : { misfit: false, p };
}

/** Whether the data could have come from the fitted model. The same seed gives the same answer. */
export function checkFit(fitted: Fitted, seed: number = 1): Check {
  return completed(checkInSteps(fitted, seed));
}
