// How a model's working coordinates become the parameters that the user sees.
import { expit, logit } from "../../math/logs";
import type { Measure } from "../../optimize/measure";
import type { Frame } from "./frames";

/** Whether a number is in the data's unit, in its inverse or its square, or has none. */
export type Unit = "data" | "inverse" | "squared" | "none";

/** A monotone map from a working value t to the user's value. */
export interface Link {
  unit: Unit;
  toUser(t: number, frame: Frame): number;
  fromUser(value: number, frame: Frame): number;
  /** d(user's value)/dt. */
  slope(t: number, frame: Frame): number;
}

export interface Parameter extends Link {
  name: string;
  /** In TeX. */
  symbol: string;
  /** The coordinate that it is a function of, or else how to get t from the coordinates. */
  source: number | Measure;
  /** Why standard errors do not apply to it. */
  irregular?: "moves the support" | "puts kinks in the likelihood";
}

export function parameter(name: string, symbol: string, source: number | Measure, link: Link): Parameter {
  return { name, symbol, source, ...link };
}

export const itself: Link = { unit: "none", toUser: (t) => t, fromUser: (value) => value, slope: () => 1 };

export const fromLogOdds: Link = {
  unit: "none",
  toUser: expit,
  fromUser: logit,
  slope: (t) => expit(t) * expit(-t),
};

/** A place on the data's axis. */
export const position: Link = {
  unit: "data",
  toUser: (t, frame) => frame.toData(t),
  fromUser: (value, frame) => frame.fromData(value),
  slope: (t, frame) => Math.exp(-frame.logJacobian(t)),
};

/** The log of a place on the data's axis, in the logarithmic frame. */
export const logPosition: Link = {
  unit: "none",
  toUser: (t, frame) => t + Math.log(frame.unit),
  fromUser: (value, frame) => value - Math.log(frame.unit),
  slope: () => 1,
};

const POWERS: Record<Unit, number> = { data: 1, inverse: -1, squared: 2, none: 0 };

/** e^(exponent·t), in the given unit. */
export function fromLog(unit: Unit = "none", exponent: number = 1): Link {
  const logUnit = (frame: Frame): number => (unit === "none" ? 0 : POWERS[unit] * Math.log(frame.unit));
  const toUser = (t: number, frame: Frame): number => Math.exp(exponent * t + logUnit(frame));
  return {
    unit,
    toUser,
    fromUser: (value, frame) => (Math.log(value) - logUnit(frame)) / exponent,
    slope: (t, frame) => exponent * toUser(t, frame),
  };
}

/** t^exponent, in the given unit. With a negative exponent, t = 0 is the limit at infinity. */
export function fromPower(unit: Unit, exponent: number): Link {
  const toUser = (t: number, frame: Frame): number => Math.abs(t) ** exponent * frame.unit ** POWERS[unit];
  return {
    unit,
    toUser,
    fromUser: (value, frame) => (value < 0 ? NaN : (value / frame.unit ** POWERS[unit]) ** (1 / exponent)),
    slope: (t, frame) => exponent * t ** (exponent - 1) * frame.unit ** POWERS[unit],
  };
}
