// Says why a likelihood has no maximum, and what to try.
import { maxIndex } from "d3-array";
import { Refusal } from "../../refusal";
import type { Dataset } from "../data/dataset";
import { spreadOf } from "../data/points";
import type { Family } from "../likelihood/family";
import { describeObservation, firstThatTakes } from "../likelihood/support";
import { type Model, supportOf } from "../models/kit/model";
import type { Summit } from "../optimize/objective";
import { written } from "../words";
import type { Problem } from "./fitted";

/** If a single value agrees with every observation, says so: a continuous model can then collapse onto it. */
export function collapseCause({ parts, n, sample }: Dataset): string | undefined {
  const { exact, below, above, between } = parts;
  const half = (sample.resolution ?? 0) / 2;
  const highestLower = Math.max(exact.max - half, above.max, between.lowers[1]);
  const lowestUpper = Math.min(exact.min + half, below.min, between.uppers[0]);
  if (highestLower > lowestUpper + 1e-9 * half) return undefined;
  if (above.n === n) return "No event was observed: every value is right-censored";
  if (below.n === n) return "Every value is left-censored";
  if (exact.n === n && exact.min === exact.max)
    return n === 1 ? `There is only one value, ${exact.min}` : `All ${n} values equal ${exact.min}`;
  if (exact.n + above.n === n && !half) return `The only event time, ${exact.min}, is also the longest time`;
  return `The single value ${highestLower} agrees with every observation`;
}

function tieCause(data: Dataset): string | undefined {
  const { x, w } = data.groups().exact;
  const most = maxIndex(Array.from(w));
  if (!(w[most] > 2 && w[most] >= data.n / 3) || data.groups().check) return undefined;
  return `${w[most]} of the ${data.n} values equal ${x[most] + data.origin}`;
}

export function noMaximum(model: Model, data: Dataset, cause: string | undefined, effect: string): Refusal {
  const isPositive = supportOf(model, 0).min === 0;
  const ofMeasurements = collapseCause(data) ? ["exponential"] : [...(isPositive ? ["gamma"] : []), "normal"];
  const simplest = model.kind === "counts" ? ["poisson"] : ofMeasurements;
  const other = firstThatTakes(
    simplest.filter((id) => id !== model.id),
    data,
  );
  const advice = other ? `Try the ${other.id} model, or hold a parameter.` : "Hold a parameter, or get more data.";
  const what = `${model.id} likelihood has no maximum: ${effect}`;
  return new Refusal(`${cause ? `${cause}, so the` : "The"} ${what}. ${advice}`, { suggestion: other?.id });
}

export function unidentified(names: readonly string[]): string {
  return `the data cannot settle ${new Intl.ListFormat("en-GB").format(names)}`;
}

/** Which parameter ran away, judged by how far the search took each from its start. */
function runaway({ objective, free, starts }: Problem, { u }: Summit): string {
  const [start] = starts;
  const units = objective.units(start);
  const travels = free.map(({ measure }) => (measure.of(u) - measure.of(start)) / units[measure.axis ?? 0]);
  const weights = free.map(({ measure }, i) => Math.abs(travels[i] || 0) * (measure.axis === undefined ? 0 : 1));
  const furthest = weights.indexOf(Math.max(...weights));
  if (!(weights[furthest] > 5)) return unidentified(free.map(({ name }) => name));
  const { name, measure, toUser } = free[furthest];
  const limit = toUser(travels[furthest] > 0 ? measure.max : measure.min);
  return `it keeps rising as ${name} goes to ${written(limit)}`;
}

/** The square of a distance of this many spreads is close to overflow. */
const OUT_OF_REACH = 1e100;

/** If one value is so far out that arithmetic, not the likelihood, is at fault, says so. */
function outOfReach(model: Model, data: Dataset): Refusal | undefined {
  const { exact } = data.groups();
  const far = data.max - data.middle > data.middle - data.min ? data.max : data.min;
  if (exact.x.length < 3 || !(Math.abs(far - data.middle) > OUT_OF_REACH * spreadOf(exact))) return undefined;
  const index = data.findIndex((lower, upper) => lower === far || upper === far);
  return new Refusal(
    `The value ${far} lies over 1e100 times further out than the bulk of the data, which is too far for the ` +
      `${model.id} model. Remove it if it stands for a missing value.`,
    { index },
  );
}

/** The refusal for a search that ended at `last` without finding a peak. */
export function explainFailure(family: Family, data: Dataset, problem: Problem, last: Summit): Refusal {
  const { model, frame } = family;
  const overflow = outOfReach(model, data);
  if (overflow) return overflow;
  if (last.value === -Infinity && !collapseCause(data)) {
    const u = problem.toModel(last.u);
    const { min, max } = data.parts.exact;
    const impossible = [min, max].find((x) => family.logDensity(frame.fromData(x), u) === -Infinity);
    const index = data.findIndex((lower, upper) => lower === impossible && upper === impossible);
    const what = index < 0 ? "these data" : describeObservation(data, index);
    return new Refusal(
      `With the parameters held as they are, the ${model.id} model cannot produce ${what}.`,
      index < 0 ? {} : { index },
    );
  }
  const effect =
    last.converged && model.isDegenerate?.(problem.toModel(last.u), data.n)
      ? "a component collapses onto a few values"
      : runaway(problem, last);
  return noMaximum(model, data, collapseCause(data) ?? tieCause(data), effect);
}
