// Members that differ only in unit and origin share one law, so moving a location or a scale costs no quadrature.
import type { Coordinates } from "../models/kit/model";
import type { Density } from "./density";
import { type Law, lawOf } from "./law";
import type { Symmetry } from "./symmetry";

/** The distribution of offset + factor·Z, where Z follows the law. */
export interface Member {
  law: Law;
  offset: number;
  factor: number;
}

/** Enough for the points at which a Hessian is taken by differences. */
const MOST_KEPT = 64;

/** Undefined where the parameters break a condition. */
export type MemberAt = (u: Coordinates) => Member | undefined;

export function membersOf(density: Density, { powers = [], shifts = [] }: Symmetry): MemberAt {
  const { coordinates } = density;
  const place = shifts.indexOf(1);
  const sized = powers.flatMap((power, i) => (power && i !== place ? [i] : []));
  const size = sized.find((i) => !shifts[i]) ?? sized.at(0) ?? -1;
  const laws = new Map<string, Law | undefined>();
  const isSame = (a: Coordinates, b: Coordinates): boolean => a.every((value, i) => value === b[i]);
  let recent: { standard: Coordinates; law: Law | undefined } | undefined;

  function lawAt(standard: Coordinates): Law | undefined {
    if (recent && isSame(recent.standard, standard)) return recent.law;
    const key = standard.join();
    if (!laws.has(key)) {
      if (laws.size >= MOST_KEPT) laws.clear();
      laws.set(key, lawOf(density, standard));
    }
    return (recent = { standard, law: laws.get(key) }).law;
  }

  function find(u: Coordinates): Member | undefined {
    const offset = place < 0 ? 0 : u[place];
    const valueOf = (i: number): number => coordinates[i].stretch.toValue(u[i]) - (shifts[i] ? offset : 0);
    const factor = size < 0 ? 1 : Math.abs(valueOf(size)) ** (1 / powers[size]);
    if (!(factor > 0 && factor < Infinity)) return undefined;
    const standard = coordinates.map(({ stretch }, i) => {
      if (!powers[i] && !shifts[i]) return u[i];
      return stretch.fromValue(i === size ? Math.sign(valueOf(i)) : valueOf(i) / factor ** (powers[i] ?? 0));
    });
    const law = lawAt(standard);
    return law && { law, offset, factor };
  }

  // Tails are asked for many values at a time.
  let last: { u: Coordinates; member: Member | undefined } | undefined;
  return (u) => {
    if (!last || !isSame(last.u, u)) last = { u: u.slice(), member: find(u) };
    return last.member;
  };
}
