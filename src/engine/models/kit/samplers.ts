import { randomGamma } from "d3-random";
import type { Random } from "../../math/random";

/** Draws the log of a gamma variate, as Gamma(a + 1)·U^(1/a), which cannot underflow at a small shape. */
export function logGammaSampler(shape: number, random: Random): () => number {
  const draw = randomGamma.source(random)(shape + 1);
  return () => Math.log(draw()) + Math.log(random()) / shape;
}
