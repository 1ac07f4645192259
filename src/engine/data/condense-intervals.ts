// Replaces many distinct intervals by some hundreds, a few of negative weight, that give the same likelihood to many digits.
import { type Degrees, forEachNode, momentsOf, nodeCount } from "../math/cubature";
import type { Interval } from "../math/interval";
import { addInterval, extentOf, type Intervals, noIntervals } from "./intervals";
import { type Box, Plane } from "./plane";

/** In a box that holds the whole sample, each term is to err by exp(−DIGITS)/√n. */
const DIGITS = 6.5;

/** In a box with a share p of the sample, it may err p^(−BY_SHARE) times more. */
const BY_SHARE = 0.75;

/** The version that checks the other errs e³ times less, and has at least two more degrees. */
const FINER = 3;

/** In units of the clearance. */
const WIDEST_BOX = 3;

/** For the version in use and the finer one. By Bernstein's theorem, a degree cuts the log of the error by asinh(2/reach). */
function degreesFor(reach: readonly number[], digits: number): Degrees[] {
  const [p, q] = reach.map((length) => {
    const gain = Math.asinh(2 / Math.min(length, WIDEST_BOX));
    const degree = Math.max(2, Math.ceil(digits / gain));
    return length === 0 ? [1, 1] : [degree, degree + Math.max(2, Math.round(FINER / gain))];
  });
  return [0, 1].map((version) => [p[version], q[version]]);
}

/** The box around the items, and their weight. */
function survey([s, r]: Float64Array[], w: readonly number[], items: Int32Array): [Box, number] {
  let left = Infinity, right = -Infinity, bottom = Infinity, top = -Infinity, weight = -0; // prettier-ignore
  for (let i = 0; i < items.length; i++) {
    const item = items[i], a = s[item], b = r[item]; // prettier-ignore
    if (a < left) left = a;
    if (a > right) right = a;
    if (b < bottom) bottom = b;
    if (b > top) top = b;
    weight += w[item];
  }
  return [[[left, right], [bottom, top]], weight]; // prettier-ignore
}

/** Moves the items below `cut` to the front, without a branch, and counts them. */
function partition(values: Float64Array, items: Int32Array, cut: number): number {
  let below = 0;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    items[i] = items[below];
    items[below] = item;
    below += +(values[item] < cut);
  }
  return below;
}

/** The items' values as places in the range, from −1 to 1, padded with zeros to a multiple of 4. */
function placesOf(values: ArrayLike<number>, items: Int32Array, [low, high]: Interval = [-1, 1]): Float64Array {
  const places = new Float64Array((items.length + 3) & ~3);
  const [middle, scale] = [(low + high) / 2, high > low ? 2 / (high - low) : 0];
  for (let i = 0; i < items.length; i++) places[i] = (values[items[i]] - middle) * scale;
  return places;
}

const atPlace = ([low, high]: Interval, place: number): number => low + ((high - low) * (1 + place)) / 2;

export interface Fineness {
  /** How far from the real line, in the plane's units, log P is taken to have its nearest singularity. */
  clearance: number;
  extraDigits: number;
}

/** The intervals, and a finer version to check them against. */
export function condenseIntervals(all: Intervals, { clearance, extraDigits }: Fineness): Intervals[] {
  const extent = extentOf(all);
  const plane = new Plane(all, extent);
  const versions = [noIntervals(), noIntervals()];
  const digits = DIGITS + Math.log(Math.max(extent.n, all.w.length)) / 2 + extraDigits;

  function keep(items: Int32Array): void {
    for (const version of versions) for (const i of items) addInterval(version, all.lower[i], all.upper[i], all.w[i]);
  }

  function replace(items: Int32Array, box: Box, degrees: Degrees[]): void {
    const [a, b] = plane.coordinates.map((values, axis) => placesOf(values, items, box[axis]));
    const moments = momentsOf({ a, b, w: placesOf(all.w, items) }, degrees[1]);
    versions.forEach((version, i) =>
      forEachNode(moments, degrees[i], (s, r, weight) => {
        const [lower, upper] = plane.intervalAt(atPlace(box[0], s), atPlace(box[1], r));
        addInterval(version, lower, upper, weight);
      }),
    );
  }

  function reduce(items: Int32Array): void {
    const [box, weight] = survey(plane.coordinates, all.w, items);
    const reach = plane.reachOf(box).map((length) => length / clearance);
    const degrees = degreesFor(reach, digits + BY_SHARE * Math.log(weight / extent.n));
    if (items.length <= nodeCount(degrees[0])) return keep(items);
    const axis = +(reach[1] > reach[0]);
    if (reach[axis] <= WIDEST_BOX) return replace(items, box, degrees);
    const [low, high] = box[axis];
    const below = partition(plane.coordinates[axis], items, axis === 0 && low < 0 && high > 0 ? 0 : (low + high) / 2);
    if (below === 0 || below === items.length) return keep(items);
    reduce(items.subarray(0, below));
    reduce(items.subarray(below));
  }

  const items = new Int32Array(all.w.length);
  for (let i = 0; i < items.length; i++) items[i] = i;
  reduce(items);
  return versions;
}
