import { randomLcg } from "d3-random";

/** Draws uniformly from (0, 1). */
export type Random = () => number;

/** The same seed gives the same stream. It is hashed, since the generator starts alike for neighbouring seeds. */
export function seededRandom(seed: number): Random {
  let hash = Math.imul(seed ^ (seed >>> 16) ^ 0x9e3779b9, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  const next = randomLcg(((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32);
  return () => next() + 2 ** -33;
}
