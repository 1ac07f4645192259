// What a script that reproduces a fit has to say, apart from its syntax.
import type { Estimate, Fit, Fitted } from "../../engine";
import { namesIn } from "../../engine/formula/parse";
import { rangeOf } from "../../engine/inference/problem";
import { supportOf } from "../../engine/models/kit/model";
import { Refusal } from "../../refusal";
import { formatCount } from "../number";
import { COUNTERPARTS, type Counterpart, type Language } from "./counterparts";
import { identifiersFor, numberIn, translate } from "./translate";

/** A script holds its data, and beyond this an editor is slow to open it. */
const MOST_OBSERVATIONS = 200_000;

/** Observations of one kind. The script has an array for each of `bounds`, and `weights` unless they are all 1. */
export interface Group {
  kind: "exact" | "left" | "right" | "interval";
  bounds: [name: string, values: number[]][];
  weights?: number[];
}

export interface Unknown {
  name: string;
  start: number;
  /** Roughly its uncertainty. */
  scale: number;
  /** The cutoff of its interval. */
  k: number;
  range: [number, number];
}

export interface Plan extends Counterpart {
  groups: Group[];
  /** The arguments after x of the model's functions: the free parameters, then those held. */
  names: string[];
  free: Unknown[];
  held: [name: string, value: number][];
  /** Assignments that the density, the support and the conditions may need. */
  definitions: [name: string, value: string, needsX: boolean][];
  support: [string, string];
  /** Whether the density's expression has to be cut off at the support. */
  isCutOff: boolean;
  /** Pairs that must be in order. */
  orders: [string, string][];
  isCounts: boolean;
  /** A length over which the density changes, for quadrature. */
  spread: number;
  isRegular: boolean;
}

function groupsOf({ data }: Fitted): Group[] {
  const { exact, below, above, between } = data.parts;
  const { resolution } = data.sample;
  const group = (kind: Group["kind"], bounds: Group["bounds"], weights: ArrayLike<number> = []): Group => ({
    kind,
    bounds,
    weights: Array.from(weights).some((weight) => weight !== 1) ? Array.from(weights) : undefined,
  });
  const values = Array.from(exact.values);
  const rounded = resolution ? values : [];
  const ends = (bounds: number[], side: number): number[] =>
    bounds.concat(rounded.map((x) => x + (side * (resolution ?? 0)) / 2));
  const intervalWeights = between.w.concat(rounded.map((_, i) => exact.weights?.[i] ?? 1));
  return [
    group("exact", [["exact", resolution ? [] : values]], exact.weights),
    group("left", [["at_most", Array.from(below.values)]], below.weights),
    group("right", [["above", Array.from(above.values)]], above.weights),
    group(
      "interval",
      [
        ["lower", ends(between.lower, -1)],
        ["upper", ends(between.upper, 1)],
      ],
      intervalWeights,
    ),
  ].filter(({ bounds }) => bounds[0][1].length > 0);
}

function scaleOf({ estimate, standardError, interval }: Estimate): number {
  const reaches = interval.map((end) => Math.abs(end - estimate) / 2).filter((reach) => reach > 0 && reach < Infinity);
  return Number((standardError ?? (reaches.length ? Math.min(...reaches) : Math.abs(estimate) || 1)).toPrecision(2));
}

function unknownsOf({ model, family }: Fitted, fit: Fit, identifiers: Map<string, string>): Unknown[] {
  return model.parameters.flatMap((parameter) => {
    const { name } = parameter;
    if (!Object.hasOwn(fit.parameters, name)) return [];
    const found = fit.parameters[name];
    if (!Number.isFinite(found.estimate))
      throw new Refusal(
        `The estimate of ${name} is infinite, which scipy and R cannot take. Choose the simpler model that this one has become.`,
      );
    const range = rangeOf(parameter, family).map((end) => Number(end.toPrecision(9))) as Unknown["range"];
    return { name: identifiers.get(name) as string, start: found.estimate, scale: scaleOf(found), k: found.k, range };
  });
}

type Written = Counterpart & Pick<Plan, "definitions" | "support" | "isCutOff" | "orders">;

function written(language: Language, { model, family }: Fitted, identifiers: Map<string, string>): Written {
  const { min, max } = model.period
    ? { min: -model.period / 2, max: model.period / 2 }
    : supportOf(model, family.known);
  const support: Plan["support"] = [numberIn(language, min), numberIn(language, max)];
  const { specification } = model;
  if (!specification) {
    if (Object.hasOwn(COUNTERPARTS, model.id))
      return { ...COUNTERPARTS[model.id][language], definitions: [], support, isCutOff: false, orders: [] };
    throw new Refusal(
      `There is no scipy or R code for the ${model.id} model. Type its log-density as your own model, which has both.`,
    );
  }
  const code = (expression: Parameters<typeof translate>[1]): string => translate(language, expression, identifiers);
  const { logDensity, definitions, moving, orders } = specification;
  const varying = new Set(["x"]);
  for (const [name, value] of definitions) if (namesIn(value).some((used) => varying.has(used.name))) varying.add(name);
  const [larger, smaller] = language === "r" ? ["max", "min"] : ["np.maximum", "np.minimum"];
  const end = (bound: typeof moving.min, fixed: number, tighter: string): string => {
    if (!bound) return numberIn(language, fixed);
    return Number.isFinite(fixed) ? `${tighter}(${code(bound)}, ${fixed})` : code(bound);
  };
  return {
    logDensity: code(logDensity),
    definitions: definitions.map(([name, value]) => [identifiers.get(name) as string, code(value), varying.has(name)]),
    support: [end(moving.min, min, larger), end(moving.max, max, smaller)],
    isCutOff: Boolean(moving.min ?? moving.max),
    orders: orders.map(([low, high]) => [code(low), code(high)]),
  };
}

export function planFor(language: Language, fitted: Fitted, fit: Fit): Plan {
  const { model, data, fixed, distribution } = fitted;
  const count = data.sample.values.length;
  if (count > MOST_OBSERVATIONS)
    throw new Refusal(
      `A script holds its data, and these are ${formatCount(count)} rows. The limit is ${formatCount(MOST_OBSERVATIONS)}.`,
    );
  const names = [...Object.keys(fit.parameters), ...Object.keys(fixed)];
  const identifiers = identifiersFor([...names, ...(model.specification?.definitions.map(([name]) => name) ?? [])]);
  const free = unknownsOf(fitted, fit, identifiers);
  if (free.length === 0) throw new Refusal("Every parameter is held, so there is no fit to reproduce.");
  return {
    ...written(language, fitted, identifiers),
    groups: groupsOf(fitted),
    names: names.map((name) => identifiers.get(name) as string),
    free,
    held: Object.entries(fixed).map(([name, value]) => [identifiers.get(name) as string, value]),
    isCounts: model.kind === "counts",
    spread: Number((distribution.quantile(0.75) - distribution.quantile(0.25)).toPrecision(2)),
    isRegular: fit.status === "regular",
  };
}
