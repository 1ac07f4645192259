// Models with finitely many parameter values and outcomes, worked in exact fractions so that ties are ties.
import Fraction from "fraction.js";
import { Refusal } from "../../refusal";

export interface FiniteModel {
  outcomes: string[];
  /** Each row is a distribution over the outcomes. */
  rows: { label: string; probabilities: Fraction[] }[];
}

/** A number, and how to write it: as a fraction where that is short. */
export interface Exact {
  value: number;
  text: string;
}

export interface FiniteRegion {
  /** The largest cutoff on f_θ(x) that gives this region. */
  likelihood: Exact;
  /** The region is that for every k above `kAbove` up to `k`. Without `kAbove` it holds down to 0. */
  k: Exact;
  kAbove?: Exact;
  /** In the table's order. */
  members: string[];
}

export interface FiniteAnalysis {
  /** In the table's order. */
  likelihoods: { label: string; likelihood: Exact; relative: Exact }[];
  /** Labels in ties, most likely first. The first tie holds every estimate. */
  ordering: string[][];
  regions: FiniteRegion[];
}

const MOST_OBSERVED = 100;
const LONGEST_FRACTION = 15;
const KEPT_DIGITS = 20;

export function exactOf(fraction: Fraction): Exact {
  // Either part may be too long for a double, so the division is done on whole numbers.
  const shift = Math.max(0, KEPT_DIGITS + String(fraction.d).length - String(fraction.n).length);
  const digits = String((fraction.n * 10n ** BigInt(shift)) / fraction.d);
  const value = Number(`${digits}e-${shift}`);
  const plain = fraction.toFraction();
  if (plain.length <= LONGEST_FRACTION) return { value, text: plain };
  if (value > 1e-300) return { value, text: `≈ ${value.toPrecision(6)}` };
  return { value, text: `≈ ${digits[0]}.${digits.slice(1, 6)}e${digits.length - 1 - shift}` };
}

function columnsOf({ outcomes }: FiniteModel, observed: readonly string[]): number[] {
  if (observed.length === 0) throw new Refusal("Say which outcome was observed.");
  if (observed.length > MOST_OBSERVED) throw new Refusal(`At most ${MOST_OBSERVED} outcomes can be observed at once.`);
  return observed.map((outcome) => {
    if (outcomes.includes(outcome)) return outcomes.indexOf(outcome);
    throw new Refusal(`There is no outcome "${outcome}". The outcomes are ${outcomes.join(", ")}.`);
  });
}

/**
 * The likelihood of independent observations. `groups` gives rows the value of a function of θ, and each value then
 * has the likelihood of its best row. A row with no group stands alone.
 */
export function analyzeFinite(
  model: FiniteModel,
  observed: readonly string[],
  groups: ReadonlyMap<string, string> = new Map(),
): FiniteAnalysis {
  const columns = columnsOf(model, observed);
  const labels = model.rows.map(({ label }) => label);
  for (const label of groups.keys())
    if (!labels.includes(label)) throw new Refusal(`There is no row "${label}". The rows are ${labels.join(", ")}.`);

  const best = new Map<string, Fraction>();
  for (const { label, probabilities } of model.rows) {
    const product = (part: "n" | "d"): bigint => columns.reduce((all, i) => all * probabilities[i][part], 1n);
    const likelihood = new Fraction(product("n"), product("d"));
    const group = groups.get(label) ?? label;
    if (!best.get(group)?.gte(likelihood)) best.set(group, likelihood);
  }
  const entries = [...best];
  const sorted = [...best.values()].sort((a, b) => b.compare(a));
  const levels = sorted.filter((level, i) => i === 0 || !level.equals(sorted[i - 1]));
  const [top] = levels;
  if (top.equals(0)) throw new Refusal(`No row allows ${[...new Set(observed)].join(" together with ")}.`);

  const exact = levels.map((level) => ({ likelihood: exactOf(level), relative: exactOf(level.div(top)) }));
  const texts = levels.map((level) => level.toFraction());
  const ranks = entries.map(([, likelihood]) => texts.indexOf(likelihood.toFraction()));
  const ranked = (keep: (rank: number) => boolean): string[] => [...best.keys()].filter((_, i) => keep(ranks[i]));
  return {
    likelihoods: entries.map(([label], i) => ({ label, ...exact[ranks[i]] })),
    ordering: levels.map((_, level) => ranked((rank) => rank === level)),
    regions: exact.map(({ likelihood, relative }, level) => ({
      likelihood,
      k: relative,
      kAbove: exact[level + 1]?.relative,
      members: ranked((rank) => rank <= level),
    })),
  };
}
