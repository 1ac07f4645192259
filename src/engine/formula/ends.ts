// What the density does at an end of the support that parameters move.
import { Refusal } from "../../refusal";
import type { Coordinates } from "../models/kit/model";
import type { Density } from "./density";
import { type Law, lawOf } from "./law";

const SIDES = [
  { bound: "lower", value: "smallest", near: 1e-4, nearer: 1e-7 },
  { bound: "upper", value: "largest", near: 1 - 1e-4, nearer: 1 - 1e-7 },
];

/**
 * An end that several parameters share lies across the axes, and a search cannot slide along it. That does no harm if
 * the density falls to 0 there, as in the extreme-value models, and so keeps the end away from the data.
 */
export function checkSharedEnds(density: Density, members: Coordinates[]): void {
  SIDES.forEach(({ bound, near, nearer }, side) => {
    function vanishes(u: Coordinates): boolean {
      const law = lawOf(density, u) as Law;
      const [inner, outer] = density.at(u, [law.quantile(near), law.quantile(nearer)]);
      return !(outer > inner - 0.1);
    }
    if (!density.isSharedEnd[side] || members.some(vanishes)) return;
    throw new Refusal(
      `The ${bound} bound on x involves several parameters, and the density does not fall to 0 there. ` +
        'Make the bound a parameter of its own, as in "a < x < b", and ask for the others as quantities.',
      { field: "where" },
    );
  });
}

/** Where the density is infinite at a moving end, the likelihood has no bound as that end nears a value. */
export function checkFiniteEnds(density: Density, u: Coordinates, support: [number, number]): void {
  const { moving } = density.specification;
  SIDES.forEach(({ bound, value }, side) => {
    if (!(side ? moving.max : moving.min) || density.at(u, [support[side]])[0] !== Infinity) return;
    throw new Refusal(
      `The likelihood has no maximum: it rises without limit as the ${bound} bound on x nears the ${value} value. ` +
        "Hold the bound, or narrow the ranges so that the density is finite there.",
    );
  });
}
