import type { Interval } from "./interval";
import { narrowPeak } from "./line-search";
import { clamp } from "./local";

const PROBES = 64;

/** An infinite end is probed out to this many times the size of the centre. */
const FAR = 40;

/** The range of a function that need not be monotone over an interval, which holds `centre` or ends at it. */
export function rangeOver(f: (t: number) => number, [low, high]: Interval, centre: number): Interval {
  const [from, to] = [low, high].map((end) =>
    Number.isFinite(end) ? end : centre + Math.sign(end) * FAR * (1 + Math.abs(centre)),
  );
  const places = [
    ...Array.from({ length: PROBES }, (_, i) => from + ((to - from) * i) / PROBES),
    to,
    clamp(centre, from, to),
  ].sort((a, b) => a - b);
  const values = places.map(f);
  const found = [f(low), f(high), ...values];
  for (let i = 1; i < places.length - 1; i++) {
    const sign = Math.sign(values[i] - values[i - 1]);
    if (!(sign * (values[i] - values[i + 1]) > 0)) continue;
    const extreme = f(narrowPeak((t) => sign * f(t), places[i - 1], places[i], places[i + 1], 1e-13 * (to - from)));
    // A turning point that towers over its neighbours is a pole.
    found.push(
      Math.abs(extreme) > 1e6 * Math.max(...values.slice(i - 1, i + 2).map(Math.abs)) ? sign * Infinity : extreme,
    );
  }
  const defined = found.filter((value) => !Number.isNaN(value));
  return [Math.min(...defined), Math.max(...defined)];
}
