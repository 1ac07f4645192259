// Finds how a formula's parameters follow a change of the data's unit or origin. Where they do, the model can work on
// standardised values as the built-in ones do, and its parameters have units.
import { spreadOf } from "../data/points";
import type { Coordinates } from "../models/kit/model";
import { type Framing, linear, powerOfTwoNear } from "../models/kit/frames";
import type { Link, Unit } from "../models/kit/parameters";
import type { Density } from "./density";
import type { Stretch } from "./ranges";
import type { Bounds } from "./specification";

export interface Symmetry {
  /** The power of the data's unit in each parameter, if a change of unit keeps the model. */
  powers?: number[];
  /** 1 for each parameter that moves with the data's origin, if a change of origin keeps the model. */
  shifts?: number[];
}

/** A member of the model, with values that it can take. */
export interface Probe {
  u: Coordinates;
  x: number[];
}

const FACTOR = 1.37;
const OFFSET = 0.61;

const isUnbounded = ({ min, max }: Bounds): boolean => min.value === -Infinity && max.value === Infinity;
const isScaleFree = ({ min, max }: Bounds): boolean =>
  [min, max].every(({ value }) => value === 0 || !Number.isFinite(value));

/** The first way to pick one of each list's options that passes the test. */
function firstChoice(
  options: number[][],
  passes: (choice: number[]) => boolean,
  chosen: number[] = [],
): number[] | undefined {
  if (chosen.length === options.length) return passes(chosen) ? chosen : undefined;
  for (const option of options[chosen.length]) {
    const found = firstChoice(options, passes, [...chosen, option]);
    if (found) return found;
  }
  return undefined;
}

/** Most choices fail at the first few values of a probe. */
const FIRST_TRIED = 3;

/** Below this log-density, a formula may overflow on its way. */
const VANISHING = -700;

const near = (a: number, b: number): boolean => a === b || Math.abs(a - b) < 1e-9 * (1 + Math.abs(a));
const alike = (a: number, b: number): boolean => near(a, b) || !(a > VANISHING || b > VANISHING);
const heightsAt = (density: Density, { u, x }: Probe): number[] => Array.from(density.at(u, x).subarray(0, x.length));

/** The index of a parameter without a range whose sign makes no difference, or −1. */
export function signlessIn(density: Density, probes: Probe[]): number {
  const isSignless = (index: number, { u, x }: Probe): boolean => {
    const flipped = u.with(index, -u[index]);
    const mirrored = heightsAt(density, { u: flipped, x });
    const hasSameSupport = `${density.supportAt(u)}` === `${density.supportAt(flipped)}`;
    return hasSameSupport && heightsAt(density, { u, x }).every((height, i) => alike(height, mirrored[i]));
  };
  return density.specification.parameters.findIndex(
    (range, i) => isUnbounded(range) && probes.every((probe) => isSignless(i, probe)),
  );
}

export function symmetryOf(density: Density, probes: Probe[]): Symmetry {
  const { coordinates, specification } = density;
  const { parameters, support, isCounts } = specification;
  if (isCounts || probes.length < 2) return {};
  const trials = [...probes.map(({ u, x }) => ({ u, x: x.slice(0, FIRST_TRIED) })), ...probes];
  const originals = trials.map((probe) => heightsAt(density, probe));

  /** Whether moving x by `move(x, 1)`, and each parameter by its chosen amount, gives the same distribution. */
  const keeps =
    (move: (value: number, by: number) => number, logSlope: number) =>
    (choice: number[]): boolean =>
      trials.every(({ u, x }, probe) => {
        const moved = coordinates.map(({ stretch }, i) => stretch.fromValue(move(stretch.toValue(u[i]), choice[i])));
        const values = density.at(
          moved,
          x.map((value) => move(value, 1)),
        );
        if (!originals[probe].every((original, i) => alike(original, values[i] + logSlope))) return false;
        const ends = density.supportAt(moved);
        return density.supportAt(u)?.every((end, side) => ends && near(move(end, 1), ends[side]));
      });

  // A condition such as a + b < 1 may hold at the probes in one unit and not in another.
  const isPlain = specification.orders.flat().every(({ type }) => type === "name");
  const powerOptions = parameters.map((range) => (isScaleFree(range) ? [0, 1, -1, 2] : [0]));
  const shiftOptions = parameters.map((range) => (isUnbounded(range) ? [0, 1] : [0]));
  const scale = keeps((value, power) => value * FACTOR ** power, Math.log(FACTOR));
  const shift = keeps((value, by) => value + by * OFFSET, 0);
  return {
    powers: isPlain && isScaleFree(support) ? firstChoice(powerOptions, scale) : undefined,
    shifts: isPlain && isUnbounded(support) ? firstChoice(shiftOptions, shift) : undefined,
  };
}

export function framingFor({ powers, shifts }: Symmetry): Framing {
  return (data) => {
    const { exact } = data.groups();
    const spread = exact.x.length > 1 ? spreadOf(exact) : data.max - data.min;
    const size = shifts ? spread / 2 : Math.abs(data.middle) || Math.max(-data.min, data.max);
    return linear(data, shifts ? data.middle : 0, powers ? powerOfTwoNear(size) : 1);
  };
}

const UNITS: Record<number, Unit> = { 0: "none", 1: "data", [-1]: "inverse", 2: "squared" };

export function linkFor({ toValue, fromValue, logSlope }: Stretch, { powers, shifts }: Symmetry, index: number): Link {
  const power = powers?.[index] ?? 0;
  const isPlace = shifts?.[index] === 1;
  return {
    unit: isPlace ? "data" : UNITS[power],
    toUser: (t, frame) => (isPlace ? frame.toData(t) : toValue(t) * frame.unit ** power),
    fromUser: (value, frame) => (isPlace ? frame.fromData(value) : fromValue(value / frame.unit ** power)),
    slope: (t, frame) => Math.exp(logSlope(t)) * frame.unit ** power,
  };
}
