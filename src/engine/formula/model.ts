// Compiles a typed formula to an ordinary model.
import { highest, lowest, mapPoints, onePoint } from "../data/points";
import type { Coordinates, Model } from "../models/kit/model";
import { type Parameter, parameter } from "../models/kit/parameters";
import type { Axis } from "../optimize/objective";
import { higherCusp } from "./cusps";
import type { Density } from "./density";
import { checkFiniteEnds, checkSharedEnds } from "./ends";
import { examined } from "./examine";
import { type Member, type MemberAt, membersOf } from "./members";
import { pointsOnLongRidges } from "./ridges";
import { shortIntervals } from "./short-intervals";
import { specify, type TypedModel } from "./specification";
import { startsFor } from "./starts";
import { framingFor, linkFor, type Symmetry } from "./symmetry";
import { symbolOf, texOf } from "./tex";
import { checkTotal } from "./total";
import { unitsOf } from "./units";

/** The id of every typed model. */
export const TYPED_ID = "typed";

function irregularityOf({ movesSupport, movesKink }: Density, index: number): Parameter["irregular"] {
  return movesSupport[index] ? "moves the support" : movesKink[index] ? "puts kinks in the likelihood" : undefined;
}

function axesOf(density: Density, { shifts, powers }: Symmetry): Axis[] {
  const { coordinates, movesSupport, movesKink, movesEndAlone } = density;
  // The one location, or else the one scale of positive values, moves the whole distribution.
  const movers = shifts ?? (density.specification.support.min.value === 0 ? powers : undefined);
  const isAlone = movers?.filter(Boolean).length === 1;
  return coordinates.map(({ axis }, i) => ({
    ...axis,
    rough: movesKink[i] || movesEndAlone[i],
    shifts: isAlone && movers[i] !== 0 && !movesSupport[i],
  }));
}

function distributionParts(
  memberAt: MemberAt,
): Pick<Model, "logTail" | "quantile" | "mean" | "logSd" | "quadrature" | "sampler"> {
  function ask<Answer>(u: Coordinates, otherwise: Answer, question: (member: Member) => Answer): Answer {
    const member = memberAt(u);
    return member && Number.isFinite(member.law.logTotal) ? question(member) : otherwise;
  }
  return {
    logTail: (tail, y, u) => ask(u, NaN, ({ law, offset, factor }) => law.logTail(tail, (y - offset) / factor)),
    quantile: (p, u) => ask(u, NaN, ({ law, offset, factor }) => offset + factor * law.quantile(p)),
    mean: (u) => ask(u, NaN, ({ law, offset, factor }) => offset + factor * law.expectations.mean()),
    logSd: (u) => ask(u, NaN, ({ law, factor }) => Math.log(factor) + law.expectations.logSd()),
    quadrature: (u) =>
      ask(u, onePoint(NaN), ({ law, offset, factor }) =>
        mapPoints(law.expectations.nodes(), (z) => offset + factor * z),
      ),
    sampler: (u, random) =>
      ask(
        u,
        () => NaN,
        ({ law, offset, factor }) => {
          const draw = law.sampler(random);
          return () => offset + factor * draw();
        },
      ),
  };
}

function compile(typed: TypedModel): Model {
  const specification = specify(typed);
  const { density, symmetry } = examined(specification);
  const memberAt = membersOf(density, symmetry);
  const axes = axesOf(density, symmetry);
  const parameters = density.specification.parameters.map(({ name }, i) => ({
    ...parameter(name, symbolOf(name), i, linkFor(density.coordinates[i].stretch, symmetry, i)),
    irregular: irregularityOf(density, i),
  }));
  const units = unitsOf(density, symmetry, memberAt);
  const { min, max } = specification.support;
  const [lower, upper] = density.endParameters;
  const isSmooth = !specification.isCounts && !density.kinks.length && !density.movesSupport.includes(true);
  return {
    id: TYPED_ID,
    label: typed.name?.trim() || "Typed model",
    kind: specification.isCounts ? "counts" : "measurements",
    use: [typed.formula, typed.where].filter(Boolean).join(", where "),
    formula: texOf(specification),
    specification,
    parameters: specification.parameters.flatMap(({ name }) => parameters.filter((other) => other.name === name)),
    support: { min: min.value, max: max.value, open: min.isStrict && max.isStrict },
    frame: framingFor(symmetry),
    axes,
    narrow: (exact) =>
      axes.map((axis, i) => ({
        ...axis,
        min: i === upper ? Math.max(axis.min, highest(exact)) : axis.min,
        max: i === lower ? Math.min(axis.max, lowest(exact)) : axis.max,
      })),
    units,
    rivals(points) {
      let far: number[][] | undefined;
      function find(u: Coordinates): number[][] {
        const evaluate = density.likelihood(points);
        const cusps = axes.flatMap((_, i) =>
          density.movesKink[i] && symmetry.shifts?.[i] ? higherCusp(evaluate, points, u, i) : [],
        );
        return [...cusps, ...pointsOnLongRidges({ axes, units, evaluate, rivals: () => [] }, u)];
      }
      // It is first asked at the estimate.
      return (u) => (far ??= find(u));
    },
    likelihood: (points) => density.likelihood(points),
    short: isSmooth ? (intervals) => shortIntervals(density, intervals) : undefined,
    mayHidePeak: (_, holding) => holding || density.isMixture || density.fixedPlaces.length > 0,
    starts: (points) => startsFor(density, symmetry, points),
    ...distributionParts(memberAt),
    verify(u, frame) {
      const [law, support] = [memberAt(u)?.law, density.supportAt(u)];
      if (!law || !support) return;
      checkFiniteEnds(density, u, support);
      checkSharedEnds(density, [u]);
      checkTotal(
        density,
        u,
        law,
        parameters.map(({ toUser }, i) => toUser(u[i], frame)),
      );
    },
  };
}

const MOST_KEPT = 16;
const compiled = new Map<string, Model>();

/** The model for a formula. Refuses one that cannot be read, or that is not a distribution. */
export function typedModel(typed: TypedModel): Model {
  const key = JSON.stringify([typed.formula, typed.where, typed.name]);
  const model = compiled.get(key) ?? compile(typed);
  if (compiled.size >= MOST_KEPT) compiled.clear();
  compiled.set(key, model);
  return model;
}
