// Starting points for a formula about which nothing is known but its ranges and symmetries.
import { highest, lowest, meanOf, type Points, quantileOf, spreadOf, tally } from "../data/points";
import { moved } from "../math/local";
import { seededRandom } from "../math/random";
import type { Coordinates } from "../models/kit/model";
import type { Density } from "./density";
import { covering } from "./ranges";
import type { Symmetry } from "./symmetry";

const SKETCH = 40;
/** Where else a kink may lie, if there are several or the formula has other parts. */
const OFF_CENTRE = [0.25, 0.75, 0.1, 0.9];
const SCATTERED_PER_PARAMETER = 4;

/** A few points that are enough to tell a good start from a bad one. The extremes keep the support honest. */
function sketch(points: Points): Points {
  if (points.x.length <= 3 * SKETCH) return points;
  const inner = Array.from({ length: SKETCH }, (_, i) => quantileOf(points, (i + 0.5) / SKETCH));
  return tally([lowest(points), highest(points), ...inner], [0.01, 0.01, ...inner.map(() => 1)]);
}

/** For each coordinate, values worth trying, the likeliest first. */
function candidatesFor(density: Density, { powers, shifts }: Symmetry, points: Points): number[][] {
  const [median, mean, spread] = [quantileOf(points, 0.5), meanOf(points, (x) => x), spreadOf(points)];
  const [low, high] = [lowest(points), highest(points)];
  const reach = Math.max(-low, high);
  const sizes = [median, mean, spread, spread ** 2, (median / spread) ** 2, median / spread ** 2].flatMap((size) => [
    size,
    1 / size,
  ]);
  return density.coordinates.map((coordinate, i) => {
    const { cover, stretch } = coordinate;
    const ends = [low - spread, low / 2, high + spread, reach + spread, -reach - spread, 4 * reach];
    const edge = density.endParameters.indexOf(i);
    const values = [
      ...(edge < 0
        ? []
        : [
            [low - spread / 8, low / 2],
            [high + spread / 8, high / 2],
          ][edge]),
      ...(shifts?.[i] || density.movesKink[i] ? [median] : []),
      ...(powers?.[i] === 0
        ? [1]
        : powers
          ? [1, (shifts ? spread : mean) ** powers[i]]
          : [1, ...sizes, Math.log(median), -Math.log(median), 0]),
      ...(density.movesSupport[i] ? ends : []),
    ];
    const inRange = values.filter((value) => Number.isFinite(cover.fromValue(value))).map(stretch.fromValue);
    return [...new Set([...inRange, ...[0.1, -1.2, 1.2].map((t) => covering(coordinate, t))])];
  });
}

export function startsFor(density: Density, symmetry: Symmetry, all: Points): number[][] {
  const points = sketch(all);
  const candidates = candidatesFor(density, symmetry, points);
  for (const [i, kinked] of density.movesKink.entries())
    if (kinked && symmetry.shifts?.[i])
      candidates[i] = [quantileOf(all, 0.5), ...OFF_CENTRE.map((p) => quantileOf(points, p))];
  const height = (u: Coordinates): number => density.value(u, points);

  /** Takes each coordinate's best candidate in turn, beginning with the given one. */
  function sweep(u: number[], first: number): number[] {
    let best = height(u);
    for (let turn = 0; turn < 2 * u.length - 1; turn++) {
      const i = (first + turn) % u.length;
      for (const value of candidates[i]) {
        const trial = moved(u, i, value);
        const there = height(trial);
        if (there > best + 1e-6) [u, best] = [trial, there];
      }
    }
    return u;
  }

  const plain = candidates.map(([first]) => first);
  const starts = plain.map((_, first) => sweep(plain, first));
  const random = seededRandom(1);
  const pick = (values: number[]): number => values[Math.floor(random() * values.length)];
  for (let tries = 0; tries < 200 && starts.every((u) => height(u) === -Infinity); tries++)
    starts[0] = sweep(candidates.map(pick), 0);
  starts.sort((a, b) => height(b) - height(a) || 0);

  // With more parameters come more peaks, and mixtures have a saddle wherever their parts are alike.
  const scattered = Array.from({ length: SCATTERED_PER_PARAMETER * Math.max(0, plain.length - 2) }, () =>
    density.coordinates.map((coordinate, i) => {
      if (density.movesSupport[i] || density.movesKink[i]) return starts[0][i];
      if (symmetry.shifts?.[i]) return quantileOf(points, random());
      const { cover, stretch } = coordinate;
      return covering(coordinate, cover.fromValue(stretch.toValue(starts[0][i])) + 2 * random() - 1.2);
    }),
  );
  const usable = [...starts, ...scattered].filter((u, i) => i === 0 || height(u) > -Infinity);
  return [...new Map(usable.map((u) => [u.join(), u])).values()];
}
