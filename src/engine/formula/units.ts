import { onePoint } from "../data/points";
import { clamp } from "../math/local";
import type { Coordinates } from "../models/kit/model";
import type { Density } from "./density";
import type { MemberAt } from "./members";
import { covering } from "./ranges";
import type { Symmetry } from "./symmetry";

const PLACES = [0.1, 0.3, 0.6, 0.9];
const MOST_CELLS = 5000;

/**
 * For each coordinate, the distance over which a typical value's log-density changes by 1: the inverse of its score.
 * Only the order of size matters, so it is worked out once for each cell of a coarse grid.
 */
export function unitsOf(density: Density, { shifts }: Symmetry, memberAt: MemberAt): (u: Coordinates) => number[] {
  const { coordinates } = density;
  const cells = new Map<string, number[]>();

  function measure(u: number[]): number[] {
    const { law, offset = 0, factor = 1 } = memberAt(u) ?? {};
    const values = law && Number.isFinite(law.logTotal) ? PLACES.map((p) => offset + factor * law.quantile(p)) : [];
    const scores = values.map((x) => density.likelihood(onePoint(x))(u).gradient);
    return coordinates.map(({ stretch, cover }, i) => {
      const unit = Math.sqrt(PLACES.length) / Math.hypot(...scores.map((score) => score[i]));
      const natural = stretch === cover ? 1 : Math.exp(cover.logSlope(cover.fromValue(u[i])));
      return unit > 0 && unit < Infinity ? Math.min(unit, shifts?.[i] ? Infinity : natural) : natural;
    });
  }

  return (u) => {
    const cell: number[] = [];
    for (let i = 0; i < u.length; i++) {
      const { stretch, cover } = coordinates[i];
      const t = stretch === cover ? u[i] : cover.fromValue(u[i]);
      // On an end of its range, a parameter takes the unit of the middle.
      cell.push(Number.isFinite(t) ? clamp(Math.round(t), -700, 700) : 0);
    }
    const key = cell.join();
    let units = cells.get(key);
    if (!units) {
      if (cells.size >= MOST_CELLS) cells.clear();
      cells.set(key, (units = measure(cell.map((t, i) => covering(coordinates[i], t + 0.1)))));
    }
    return units;
  };
}
