import type { Bounds } from "../../data/bounds";
import type { Dataset } from "../../data/dataset";
import type { Intervals } from "../../data/intervals";
import type { Points } from "../../data/points";
import type { Specification } from "../../formula/specification";
import type { Local } from "../../math/local";
import type { Tail } from "../../math/logs";
import type { Random } from "../../math/random";
import type { Axis } from "../../optimize/objective";
import type { Frame, Framing } from "./frames";
import type { Parameter } from "./parameters";
import type { Factorisation, Held } from "./textbook";

/** A model's working coordinates, chosen so that the likelihood is well behaved in them. */
export type Coordinates = readonly number[];

export type LogLikelihood = (u: Coordinates) => Local;

export type Kind = "counts" | "measurements";

/** The values that a model can take, whatever its parameters. */
export interface Support {
  min: number;
  max: number;
  /** The ends themselves are left out. */
  open?: boolean;
}

/** A number that the user gives and that is never estimated. */
export interface Constant {
  name: string;
  default?: number;
  /** What it must be, in words, and the test of that. */
  must: string;
  allows(value: number): boolean;
}

/**
 * A family of distributions. Its functions see working values y, from its frame, and working coordinates u.
 * `known` is the value of its constant, if it has one.
 */
export interface Model {
  id: string;
  label: string;
  kind: Kind;
  /** When to use it, in one line. */
  use: string;
  /** The ids of the models that are special cases of it. */
  contains?: readonly string[];
  /** The density or probability, in TeX. */
  formula: string;
  parameters: readonly Parameter[];
  constant?: Constant;
  support: Support | ((known: number) => Support);
  frame: Framing;
  axes: readonly Axis[];

  /** The log-likelihood of exact values, with exact derivatives. For a single value, it is the log-density. */
  likelihood(points: Points, known: number): LogLikelihood;
  logTail(tail: Tail, y: number, u: Coordinates, known: number): number;
  /** As a working value. */
  mean(u: Coordinates, known: number): number;
  /** log(sd/frame.unit). */
  logSd(u: Coordinates, known: number): number;
  /** `holding` says that a parameter is held, which may call for more of them. */
  starts(points: Points, known: number, holding?: boolean): number[][];

  /** Defaults to 1 for each axis; see `Objective.units`. */
  units?(u: Coordinates, known: number): number[];
  /** Defaults to inverting `logTail`. */
  quantile?(p: number, u: Coordinates, known: number): number;
  /** Defaults to the quantile of a uniform draw. */
  sampler?(u: Coordinates, random: Random, known: number): () => number;
  /** Expected information per observation, in u. Defaults to quadrature, also where this returns undefined. */
  information?(u: Coordinates, known: number): number[] | undefined;
  /** Points that stand for the distribution in that quadrature. Defaults to quantiles. */
  quadrature?(u: Coordinates): Points;
  /** The log-likelihood of censored values. Defaults to `logTail`, with derivatives by differences. */
  censored?(bounds: Bounds): LogLikelihood;
  /** The same for short intervals inside the support, where the model has a better way for those. */
  short?(intervals: Intervals): LogLikelihood;
  /** A quicker way to points that give this likelihood, for exact values with nothing held. */
  shortcut?(data: Dataset): Points | undefined;

  /** The axes, narrowed to what the exact values allow. `all` includes the censored ones. */
  narrow?(exact: Points, all: Points): Axis[];
  /** Given the data, where else to look for a maximum once one is found at u. */
  rivals?(points: Points): (u: Coordinates) => number[][];
  /** Whether a maximum is only the shoulder of an infinite spike. */
  isDegenerate?(u: Coordinates, n: number): boolean;
  /** Whether the member may have a peak too narrow for condensed points. */
  mayHidePeak?(u: Coordinates, holding: boolean): boolean;
  /** Why large-sample theory fails for every parameter at u, if it does. */
  irregularity?(u: Coordinates): string | undefined;
  /** Refuses an estimate at which the model is unsound. */
  verify?(u: Coordinates, frame: Frame): void;
  /** What the user wrote, if the model is a typed one. */
  specification?: Specification;
  /** For angles: the length of the circle. Quantiles lie within half of it from 0. */
  period?: number;
  /** What an estimate on the edge of the parameter space means. */
  atEdge?: string;
  /** Why it is never the default, if it never is. */
  onRequest?: string;

  /** In TeX, with nothing held or censored: the estimate, and the information of one observation. */
  textbook?: { estimate?: string; information?: string };
  /** The minimal sufficient statistic given what is held, or undefined if that is the ordered sample. */
  sufficient?(held: Held): Factorisation | undefined;
  /** For trials with one chance of success: the successes and failures behind n counts with this total. */
  outcomes?(n: number, total: number, known: number): [successes: number, failures: number];
}

export const REAL: Support = { min: -Infinity, max: Infinity };
export const POSITIVE: Support = { min: 0, max: Infinity, open: true };
export const NON_NEGATIVE: Support = { min: 0, max: Infinity };

export const FREE: Axis = { min: -Infinity, max: Infinity };
export const SHIFTING: Axis = { ...FREE, shifts: true };
export const FROM_ZERO: Axis = { min: 0, max: Infinity };
export const PROBABILITY: Axis = { min: 0, max: 1 };

export function supportOf({ support }: Model, known: number): Support {
  return typeof support === "function" ? support(known) : support;
}

/** Whether it is searched without derivatives, as where a parameter is an end of the support. */
export function hasKinks({ axes }: Model): boolean {
  return axes.some(({ rough }) => rough);
}
