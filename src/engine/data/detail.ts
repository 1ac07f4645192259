// How far each kind of observation is condensed. The dearer its terms, the fewer points it gets.
import { type Column, distinctOf } from "./column";
import { condense, type Condensed, type Grade } from "./condense";
import { condenseIntervals } from "./condense-intervals";
import { tally } from "./points";
import type { Intervals } from "./intervals";

/** How closely points follow the sample. */
export type Detail = Grade | "full";

/** The most distinct observations that are kept as they are. */
const KEPT = { exact: 400, oneSided: 60, intervals: 800 };

/** Narrow enough for the peak of a mixture's component. */
const EXACT_SHARE = 1 / 4;

/** The finer grade resolves a mixture's components. */
const FINENESS = { condensed: { clearance: 1.4, extraDigits: 0 }, fine: { clearance: 0.3, extraDigits: 2 } };

function reduce(column: Column, origin: number, detail: Detail, kept: number, share: number): Condensed {
  const { values, weights } = distinctOf(column);
  if (detail !== "full" && values.length > kept) return condense(column, origin, detail, share);
  return { points: tally(values, weights, origin) };
}

export function reduceExact(column: Column, origin: number, detail: Detail): Condensed {
  return reduce(column, origin, detail, KEPT.exact, EXACT_SHARE);
}

/** In standard errors, a three-point rule errs by √n·share⁶, so runs may be wider in a smaller sample. */
export function reduceOneSided(column: Column, origin: number, detail: Detail): Condensed {
  const share = Math.max(EXACT_SHARE, Math.min(1, (100 / column.n) ** (1 / 8)));
  return reduce(column, origin, detail, detail === "condensed" ? KEPT.oneSided : KEPT.exact, share);
}

export function reduceIntervals({ lower, upper, w }: Intervals, origin: number, detail: Detail): Condensed<Intervals> {
  const shifted = (bounds: number[]): number[] => (origin ? bounds.map((bound) => bound - origin) : bounds);
  const all = { lower: shifted(lower), upper: shifted(upper), w };
  if (detail === "full" || detail === "binned" || w.length <= KEPT.intervals) return { points: all };
  const [points, check] = condenseIntervals(all, FINENESS[detail]);
  return { points, check };
}
