// Moves the bounds of very many intervals to a grid that is finer than a chart can show, so that few are distinct.
import { binned } from "./bins";
import { middleOf, scan } from "./column";
import { addInterval, type Intervals, noIntervals } from "./intervals";
import { countBelow, merge, type Points, totalWeight } from "./points";

/** Up to this many intervals are left as they are. */
const KEPT = 20_000;

/** The step of the grid, in the log odds of the share of the bounds that lie below. */
const STEP = 0.04;

function outline(bounds: number[]): Points {
  const column = scan(new Float64Array(bounds), undefined);
  return binned(column, middleOf(column), 0, 6)[0];
}

/** Some hundreds of places, from the least bound to the greatest. */
function gridFor({ lower, upper }: Intervals): number[] {
  const bounds = merge([outline(lower), outline(upper)]);
  const total = totalWeight(bounds);
  const grid = [bounds.x[0]];
  for (let i = 1, below = bounds.w[0], keptOdds = 0; i < bounds.x.length; i++) {
    const odds = (below += bounds.w[i]) / (total - below);
    if (odds < keptOdds * (1 + STEP) && i < bounds.x.length - 1) continue;
    grid.push(bounds.x[i]);
    keptOdds = odds;
  }
  return grid;
}

/** Each bound goes to the nearest place. An interval that would vanish takes the cell that holds its middle. */
export function snapped(intervals: Intervals): Intervals {
  const { lower, upper, w } = intervals;
  if (w.length <= KEPT) return intervals;
  const grid = gridFor(intervals);
  const size = grid.length;
  const halfways = Float64Array.from(grid.slice(1), (place, i) => (grid[i] + place) / 2);
  const table = new Float64Array(size * size);
  for (let i = 0; i < w.length; i++) {
    let from = countBelow(halfways, lower[i]);
    let to = countBelow(halfways, upper[i]);
    if (from === to) {
      const isBelow = to === size - 1 || (from > 0 && lower[i] + upper[i] < 2 * grid[from]);
      from -= +isBelow;
      to = from + 1;
    }
    table[from * size + to] += w[i];
  }
  const result = noIntervals();
  table.forEach((weight, at) => weight && addInterval(result, grid[Math.floor(at / size)], grid[at % size], weight));
  return result;
}
