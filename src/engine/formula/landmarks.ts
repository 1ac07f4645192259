// Finds where an integrand's mass lies, at any place and width. Working on its log, the way uphill shows from afar.
import type { Domain } from "./domain";

export interface Integrand {
  domain: Domain;
  /** The log of the function at each x. The next call may overwrite the array. */
  at(x: number[]): Float64Array;
  /** Values of t at which a narrow peak may hide. */
  hints: number[];
}

export interface Peak {
  t: number;
  height: number;
  /** A distance within which the height falls by less than 1. */
  width: number;
}

/** A fall in height beyond which nothing counts. */
const NEGLIGIBLE = 45;
const MOST_PEAKS = 6;
const ZOOM = 12;
const GRID = [1, 2, 4, 8, 16, 40, 100, 250].flatMap((t) => [-t, t]).concat(0);

/** The log of the integrand over t. Where the formula has no value, there is no mass. */
export function heights({ domain, at }: Integrand, places: number[]): number[] {
  const values = at(places.map((t) => domain.toValue(t)));
  return places.map((t, i) => (Number.isNaN(values[i]) ? -Infinity : values[i] + domain.logSlope(t)));
}

export const ascending = (values: number[]): number[] =>
  values.sort((a, b) => a - b).filter((value, i) => value !== values[i - 1]);

function zoom(integrand: Integrand, places: number[], found: number[], best: number): Peak {
  for (;;) {
    const [t, height] = [places[best], found[best]];
    const [before, after] = [Math.max(0, best - 1), Math.min(places.length - 1, best + 1)];
    const [from, to] = [places[before], places[after]];
    const grain = integrand.domain.grain(t);
    if (!(height - Math.min(found[before], found[after]) > 1 && to - from > ZOOM * grain))
      return { t, height, width: Math.max(grain, (to - from) / 2) };
    // The best place stays among the new ones, in case it is the only one with a value.
    places = [];
    for (let i = 0; i < ZOOM / 2 && from < t; i++) places.push(from + ((t - from) * 2 * i) / ZOOM);
    for (let i = 0; i <= (t < to ? ZOOM / 2 : 0); i++) places.push(t + ((to - t) * 2 * i) / ZOOM);
    found = heights(integrand, places);
    best = found.indexOf(Math.max(...found));
  }
}

/** The peaks between two values of t, highest first. */
export function findPeaks(integrand: Integrand, from: number, to: number): Peak[] {
  const inside = [...GRID, ...integrand.hints].filter((t) => t > from && t < to);
  const places = ascending([from, to, ...inside]);
  const found = heights(integrand, places);
  const tops = places
    .map((_, i) => i)
    .filter((i) => found[i] > (found[i - 1] ?? -Infinity) && found[i] >= (found[i + 1] ?? -Infinity));
  return tops
    .sort((i, j) => found[j] - found[i])
    .slice(0, MOST_PEAKS)
    .map((i) => zoom(integrand, places, found, i))
    .sort((a, b) => b.height - a.height)
    .filter(({ height }, _, [highest]) => height >= highest.height - NEGLIGIBLE);
}

/** Places at doubling distances from a peak, out to the limit or to where the integrand no longer counts. */
export function ladder(integrand: Integrand, { t, height, width }: Peak, limit: number): number[] {
  const places: number[] = [];
  for (let step = width; step < Math.abs(limit - t); step *= 2) places.push(t + Math.sign(limit - t) * step);
  places.push(limit);
  const falls = heights(integrand, places).map((found) => height - found);
  const last = falls.findIndex((fall) => fall > NEGLIGIBLE);
  return places.filter((place, i) => (falls[i] > 1.5 || place === limit) && (last < 0 || i <= last));
}
