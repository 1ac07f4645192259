// A power of |x − m| below 1 gives the likelihood a peak at every value, of which a search finds only one.
import { greatest } from "d3-array";
import { countBelow, type Points } from "../data/points";
import type { Coordinates, LogLikelihood } from "../models/kit/model";

/** The estimate of a location lies within about √n ranks of the highest peak. */
const REACH = 3;
const MOST_TRIED = 400;

/** The place at a nearby value that is highest, along the axis of a kink, if that is higher than u. */
export function higherCusp(likelihood: LogLikelihood, { x }: Points, u: Coordinates, axis: number): number[][] {
  const [middle, reach] = [countBelow(x, u[axis]), Math.ceil(REACH * Math.sqrt(x.length))];
  const heightAt = (value: number): number => likelihood(u.with(axis, value)).value;
  const floor = likelihood(u).value;
  // Without cusps, the likelihood falls all the way out to a value.
  const isCusp = (i: number): boolean => heightAt(x[i]) > heightAt((7 * x[i] + x[i - 1]) / 8);
  if (middle + 3 < x.length && !isCusp(middle + 2) && !isCusp(middle + 3)) return [];
  const near: number[] = [];
  for (
    let i = Math.max(0, middle - reach);
    i < Math.min(x.length, middle + reach);
    i += Math.ceil((2 * reach) / MOST_TRIED)
  )
    near.push(x[i]);
  const best = greatest(near, heightAt);
  return best !== undefined && heightAt(best) > floor + 1e-6 ? [u.with(axis, best)] : [];
}
