// How far the data's own distribution lies from the fitted one.
import type { Dataset } from "../data/dataset";
import { detailedGroups, empiricalOf } from "../data/empirical";
import type { Fitted } from "../inference/fitted";
import type { Interval } from "../results";
import { spreadDiscrepancy, spreadShares } from "./spread-discrepancy";

/** The place where the two differ most for their chance variation. */
export interface Departure {
  /** The shares are those of the values that stand in this relation to x. */
  relation: "below" | "at or below" | "above" | "at or above";
  x: number;
  modelShare: number;
  dataShare: number;
  /** The greatest difference between the two distribution functions, anywhere. */
  largestGap: number;
}

/** How far an exact value reaches each way. */
const halfStep = ({ family }: Fitted, lattice: number): number => (family.isDiscrete ? 0.5 : lattice / 2);

/** Calls `visit` for each place that has weight, with both distribution functions just before it and just after. */
function compareSteps(
  fitted: Fitted,
  lattice: number,
  visit: (place: Interval, dataBefore: number, dataAfter: number, modelBefore: number, modelAfter: number) => void,
): void {
  const { data, distribution } = fitted;
  const { mass, total, bounds } = empiricalOf(data);
  const half = halfStep(fitted, lattice);
  for (let i = 0, before = 0; i < mass.x.length; i++) {
    const isPoint = !bounds || bounds[i][0] === bounds[i][1];
    const [low, high] = isPoint ? [mass.x[i] - half, mass.x[i] + half] : bounds[i];
    const atHigh = distribution.cdf(high);
    const after = Math.min(1, before + mass.w[i] / total);
    visit(
      isPoint ? [mass.x[i], mass.x[i]] : [low, high],
      before,
      after,
      low === high ? atHigh : distribution.cdf(low),
      atHigh,
    );
    before = after;
  }
}

/**
 * The Anderson–Darling distance, n·Σ mass·(F̂ − F)²/(F(1 − F)), taken at the middle of each step so that it holds for
 * ties, counts and censoring alike. The denominator has a floor, so that no single value decides it.
 */
export function discrepancy(fitted: Fitted, lattice: number): number {
  const { n, censored, parts } = fitted.data;
  if (censored > parts.above.n) return spreadDiscrepancy(fitted, halfStep(fitted, lattice));
  let sum = 0;
  compareSteps(fitted, lattice, (_, dataBefore, dataAfter, modelBefore, modelAfter) => {
    const model = (modelBefore + modelAfter) / 2;
    sum += ((dataAfter - dataBefore) * ((dataBefore + dataAfter) / 2 - model) ** 2) / (model * (1 - model) + 0.5 / n);
  });
  return n * sum;
}

/** The binomial deviance of an observed share from the model's, per observation. */
function surprise(data: number, model: number): number {
  const term = (seen: number, expected: number): number =>
    seen > 1e-12 ? seen * Math.log(seen / Math.max(expected, 1e-16)) : 0;
  return term(data, model) + term(1 - data, 1 - model);
}

/** Where bounds overlap, Turnbull's estimate heaps weight in a few places, and leaves gaps that the data do not have. */
function boundsOverlap(data: Dataset): boolean {
  const { below, between } = detailedGroups(data);
  const stretches = empiricalOf(data).bounds?.filter(([low, high]) => low < high) ?? [];
  return below.x.length + between.w.length > stretches.length;
}

/** A place that is not one of the values needs only the digits that tell it from its neighbours. */
function roundedAmong(x: number, { middle }: Dataset): number {
  const step = 10 ** (Math.floor(Math.log10(Math.min(Math.abs(x), Math.abs(x - middle)) || 1)) - 2);
  return Math.round(x / step) * step;
}

export function departureOf(fitted: Fitted, lattice: number): Departure {
  let [most, largestGap] = [-1, 0];
  let worst: Omit<Departure, "largestGap"> | undefined;
  /** The two shares are of the values below x, or with `inclusive` at or below it. */
  function consider(x: number, inclusive: boolean, data: number, model: number): void {
    largestGap = Math.max(largestGap, Math.abs(data - model));
    if (!Number.isFinite(x) || !(surprise(data, model) > most)) return;
    most = surprise(data, model);
    worst =
      data <= 0.5
        ? { relation: inclusive ? "at or below" : "below", x, modelShare: model, dataShare: data }
        : {
            relation: inclusive ? "above" : "at or above",
            x,
            modelShare: 1 - model,
            dataShare: data > 1 - 1e-12 ? 0 : 1 - data,
          };
  }
  const { data, distribution, family } = fitted;
  if (!family.isDiscrete && boundsOverlap(data))
    for (const [p, share] of spreadShares(fitted, halfStep(fitted, lattice)))
      consider(roundedAmong(distribution.quantile(p), data), true, share, p);
  else
    compareSteps(fitted, lattice, ([low, high], dataBefore, dataAfter, modelBefore, modelAfter) => {
      consider(low, low < high, dataBefore, modelBefore);
      consider(high, true, dataAfter, modelAfter);
    });
  return { ...(worst as Omit<Departure, "largestGap">), largestGap };
}
