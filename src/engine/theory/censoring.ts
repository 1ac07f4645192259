// Censors and rounds simulated values as the real ones were.
import { Refusal } from "../../refusal";
import type { Dataset } from "../data/dataset";
import { kaplanMeier } from "../data/empirical";
import { countBelow, mapPoints, type Points } from "../data/points";
import type { Random } from "../math/random";
import type { Sample } from "../sample";

const mirrored = ({ x, w }: Points): Points => ({
  x: Array.from(x, (value) => -value).reverse(),
  w: Array.from(w).reverse(),
});

/** Draws limits from their Kaplan–Meier estimate, in which a censored value is the event. `side` is 1 on the right. */
function limitSampler(data: Dataset, side: number): (random: Random) => number {
  const { exact, above, below } = data.groups("full");
  const [limits, seen] = side > 0 ? [above, exact] : [mirrored(below), mirrored(exact)];
  // A value seen exactly at a limit says nothing against that limit.
  const nudge = 1e-9 * (data.max - data.min);
  const { x, w } = kaplanMeier(
    limits,
    mapPoints(seen, (value) => value - nudge),
  );
  let sum = 0;
  const cumulative = Array.from(w, (weight) => (sum += weight / data.n));
  return (random) => side * (x[countBelow(cumulative, random())] ?? Infinity) + data.origin;
}

/** Turns true values into what would have been recorded. */
export function recorder(data: Dataset): (values: Float64Array, random: Random) => Sample {
  const { above, below } = data.parts;
  const { resolution, exclusive } = data.sample;
  if (data.censored !== above.n && data.censored !== below.n)
    throw new Refusal(
      "With values in intervals, or censored on both sides, the experiment depends on how the bounds came about, which the data do not say.",
    );
  const side = above.n > 0 ? 1 : -1;
  const nextLimit = data.censored > 0 ? limitSampler(data, side) : undefined;
  return (drawn, random) => {
    const values = resolution ? drawn.map((x) => Math.round(x / resolution) * resolution) : drawn;
    if (!nextLimit) return { values, resolution };
    const upper = values.slice();
    drawn.forEach((x, i) => {
      const limit = nextLimit(random);
      if (side > 0 && x > limit) [values[i], upper[i]] = [limit, Infinity];
      if (side < 0 && (exclusive ? x < limit : x <= limit)) [values[i], upper[i]] = [-Infinity, limit];
    });
    return { values, upper, resolution, exclusive };
  };
}
