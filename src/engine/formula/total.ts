// A formula that does not integrate or sum to 1 would give wrong estimates, so it is refused.
import { Refusal } from "../../refusal";
import { seededRandom } from "../math/random";
import type { Coordinates } from "../models/kit/model";
import { written } from "../words";
import { Density } from "./density";
import { type Law, lawOf } from "./law";
import type { Expression } from "./parse";
import { BLOCK } from "./program";
import { covering, stretchOver } from "./ranges";
import type { Specification } from "./specification";
import type { Probe } from "./symmetry";

/** Leaves room for a constant typed to five digits. */
const TOLERANCE = 1e-4;
const PROBES = 6;
const MOST_TRIES = 200;

const short = (value: number, digits: number): string => written(Number(value.toPrecision(digits)));

const totalsOne = (law: Law | undefined): boolean => law !== undefined && Math.abs(law.logTotal) <= TOLERANCE;

/** Common slips, each with the model that was meant. */
function repairsOf(specification: Specification): [meant: Partial<Specification>, advice: string][] {
  const { logDensity, support, moving } = specification;
  const logged: Expression = { type: "call", name: "log", args: [logDensity], at: 0 };
  const fromZero = { ...support, min: { value: Math.max(0, Math.ceil(support.min.value)), isStrict: false } };
  const repairs: ReturnType<typeof repairsOf> = [
    [{ logDensity: logged }, "This is the density itself: write log(…) around it."],
  ];
  if (moving.min || moving.max || fromZero.min.value >= support.max.value) return repairs;
  return [
    ...repairs,
    [{ support: fromZero }, `It does for x > ${fromZero.min.value}: add that range.`],
    [{ support: fromZero, isCounts: true }, 'It sums to 1 over whole numbers: add "x integer" to the ranges.'],
  ];
}

function adviceOn(density: Density, u: Coordinates, { logTotal }: Law): string {
  const { specification } = density;
  const repair = repairsOf(specification).find(([meant]) =>
    totalsOne(lawOf(new Density({ ...specification, ...meant }), u)),
  );
  if (repair) return repair[1];
  if (logTotal === Infinity)
    return "Check that the formula is the log of the density, that no term in x is left out, and that the range of x is stated.";
  const { toValue } = stretchOver(...(density.supportAt(u) as [number, number]));
  const places = Array.from({ length: 49 }, (_, i) => toValue(i / 4 - 6));
  if (!specification.isCounts && density.at(u, places).subarray(0, places.length).includes(NaN))
    return "The formula has no value for some x there. Narrow the range of x or of a parameter.";
  return "Include every constant, above all those that hold a parameter, and check the range of x.";
}

/** `values` are the parameters as the user knows them. */
export function checkTotal(density: Density, u: Coordinates, law: Law, values: number[]): void {
  if (totalsOne(law)) return;
  const { isCounts, parameters } = density.specification;
  const place = parameters.map(({ name }, i) => `${name} = ${short(values[i], 6)}`).join(", ");
  const total = `${isCounts ? "probabilities sum" : "density integrates"} to ${short(Math.exp(law.logTotal), 5)}`;
  throw new Refusal(`The ${total}, not 1, at ${place}, so the estimates would be wrong. ${adviceOn(density, u, law)}`, {
    field: "formula",
  });
}

/** Nearer than this share to an end of the support, rounding changes the distance from it. */
const CLEARANCE = 1e-4;

/** Three typical values, then others all over: a part of the formula may matter only in one narrow place. */
function placesIn(density: Density, u: Coordinates, law: Law): number[] {
  const ends = (density.supportAt(u) as number[]).filter(Number.isFinite);
  const isClear = (x: number): boolean => ends.every((end) => Math.abs(x - end) > CLEARANCE * Math.abs(end));
  const others = density.specification.isCounts ? [] : law.landmarks().filter(isClear);
  return [...[0.1, 0.45, 0.8].map((p) => law.quantile(p)), ...others].slice(0, BLOCK);
}

/** Checks the total at members spread over the parameters' ranges, since a missing factor may be 1 at any single one. */
export function checkedProbes(density: Density): Probe[] {
  const random = seededRandom(1);
  const probes: Probe[] = [];
  for (let tries = 0; tries < MOST_TRIES && probes.length < PROBES; tries++) {
    // Round values make the message easy to check by hand. The first are positive, as most parameters are.
    const u = density.coordinates.map((coordinate) => {
      const t = tries < 2 ? 0.3 + random() : (2 * random() - 1) * (1.2 + tries / 40);
      const rounded = coordinate.cover.fromValue(Number(coordinate.cover.toValue(t).toPrecision(2)));
      return covering(coordinate, Math.abs(rounded - t) < 0.2 ? rounded : t);
    });
    const law = lawOf(density, u);
    // A formula with no value at all, as log(r) has none for r < 0, implies a range of its own.
    if (!law || law.logTotal === -Infinity) continue;
    checkTotal(
      density,
      u,
      law,
      density.coordinates.map(({ stretch }, i) => stretch.toValue(u[i])),
    );
    probes.push({ u, x: placesIn(density, u, law) });
  }
  if (probes.length) return probes;
  throw new Refusal(
    "The formula has no value at any of the parameter values tried. Check their ranges and that of x.",
    {
      field: "formula",
    },
  );
}
