// Compiles a specification, checks that it is a distribution, and settles the coordinates in which it is fitted.
import { Density } from "./density";
import { checkSharedEnds } from "./ends";
import type { Specification } from "./specification";
import { signlessIn, type Symmetry, symmetryOf } from "./symmetry";
import { checkedProbes } from "./total";

/** The density's parameters may be in another order than the specification's. */
export function examined(specification: Specification): { density: Density; symmetry: Symmetry } {
  const { parameters } = specification;
  const density = new Density(specification);
  const probes = checkedProbes(density);
  checkSharedEnds(
    density,
    probes.map(({ u }) => u),
  );
  // Of s and −s, which give one distribution, the positive one is meant.
  const signless = signlessIn(density, probes);
  if (signless >= 0) {
    const positive = { ...parameters[signless], min: { value: 0, isStrict: true } };
    return examined({ ...specification, parameters: parameters.with(signless, positive) });
  }
  // With kinks, searches without derivatives are nested in the order of the coordinates. Each new shape costs a
  // quadrature, so the shapes go outermost.
  const symmetry = symmetryOf(density, probes);
  const movesWithUnit = (i: number): number => Number(Boolean(symmetry.powers?.[i] || symmetry.shifts?.[i]));
  const order = [...parameters.keys()].sort((i, j) => movesWithUnit(i) - movesWithUnit(j));
  if (!density.movesKink.includes(true) || order.every((index, i) => index === i)) return { density, symmetry };
  return examined({ ...specification, parameters: order.map((i) => parameters[i]) });
}
