// What the checks of a fit found, in words.
import type { Check, Dependence, ModelFree } from "../engine";
import { formatCount, formatEstimate, formatExact, formatSignificant, withUnit } from "./number";
import { modelName } from "./sentences";

const percent = (share: number): string =>
  share < 1e-6 ? "under 0.0001%" : `${Number((100 * share).toPrecision(2))}%`;

/** In full, since several models have a parameter called p. */
export const formatP = (p: number): string => (p < 1e-4 ? "p-value < 0.0001" : `p-value ${Number(p.toPrecision(2))}`);

/** A gap in the distribution function below this rarely matters away from the tails. */
const SLIGHT_GAP = 0.01;

export function misfitSentence(label: string, { p, departure }: Check, unit?: string): string {
  const chance = formatP(p);
  if (!departure) return `The data show no misfit (${chance}).`;
  const { relation, x, modelShare, dataShare, largestGap } = departure;
  const place = `${relation} ${withUnit(formatExact(Number(x.toPrecision(14))), unit)}`;
  const slight =
    largestGap < SLIGHT_GAP
      ? ` Nowhere do they differ by more than ${formatSignificant(100 * largestGap, 1)} points in 100.`
      : "";
  return `The ${modelName(label)} does not fit (${chance}): it puts ${percent(modelShare)} of the values ${place}, where the data have ${dataShare ? percent(dataShare) : "none"}.${slight}`;
}

export function dependenceSentence(dependence: Dependence): string {
  const finding =
    dependence.kind === "warm-up"
      ? `the first ${formatCount(dependence.count)} run ${dependence.direction} than the rest, as in a warm-up`
      : dependence.kind === "trend"
        ? `they drift ${dependence.direction} from first to last`
        : `each resembles the one before (correlation ${dependence.correlation.toFixed(2)})`;
  return `The values do not look independent: ${finding}. The intervals are then too narrow.`;
}

/** The data's own quantile and its interval. */
export function formatModelFree(
  { estimate, interval }: ModelFree,
  unit?: string,
): { estimate: string; region: string } {
  const text = formatEstimate({ estimate, standardError: null, interval, region: [interval] }, { unit });
  const region = text.region
    .replace(/^−∞ to ∞.*/, "with too few values to bound it")
    .replace(/^−∞ to/, "at most")
    .replace(/(.*) to ∞/, "at least $1");
  // A far quantile of few values is interpolated among them, though it must lie further out.
  const isWithinData = Number.isFinite(estimate) && estimate >= interval[0] && estimate <= interval[1];
  return { estimate: isWithinData ? text.estimate : "beyond the data", region };
}

export function modelFreeLine(name: string, empirical: ModelFree, unit?: string): string {
  const { estimate, region } = formatModelFree(empirical, unit);
  return `From the data alone, ${name} is ${estimate}, ${region}.`;
}
