// A frame takes the data's unit and offset away before a model sees them, and puts them back in the results.
import type { Dataset } from "../../data/dataset";
import { expit, logit, softplus } from "../../math/logs";

export interface Frame {
  /** The working value y of a point, which is a data value less the dataset's origin. */
  fromPoint(point: number): number;
  fromData(x: number): number;
  toData(y: number): number;
  /** log dy/dx. */
  logJacobian(y: number): number;
  /** The length, in the data's unit, that scales and rates are relative to. */
  unit: number;
}

/** `start` is the lower end of the model's support. */
export type Framing = (data: Dataset, start: number) => Frame;

export function linear({ origin }: Dataset, zero: number, unit: number): Frame {
  const shift = origin - zero;
  const logJacobian = -Math.log(unit);
  return {
    fromPoint: (point) => (point + shift) / unit,
    fromData: (x) => (x - origin + shift) / unit,
    toData: (y) => zero + y * unit,
    logJacobian: () => logJacobian,
    unit,
  };
}

/** Dividing by a power of two loses nothing. */
export function powerOfTwoNear(length: number): number {
  return length > 0 ? 2 ** Math.round(Math.log2(length)) : 1;
}

/** y = x. */
export const asGiven: Framing = (data) => linear(data, 0, 1);

/** y = (x − middle)/range. */
export const centred: Framing = (data) =>
  linear(data, data.middle, powerOfTwoNear(data.max - data.min || Math.abs(data.max)));

/** y = (x − start)/(max − start). */
export const scaled: Framing = (data, start) => linear(data, start, powerOfTwoNear(data.max - start));

/** y = log(x/middle). */
export const logarithmic: Framing = ({ origin, middle, max }) => {
  const unit = middle > 0 ? middle : max > 0 ? max : 1;
  const logUnit = Math.log(unit);
  const plain = (x: number): number => (x > 0 ? Math.log(x) - logUnit : -Infinity);
  const fromPoint = (point: number): number =>
    origin > 0 && point > -origin ? Math.log1p(point / origin) : plain(point + origin);
  return {
    fromPoint,
    fromData: (x) => (x >= origin / 2 ? fromPoint(x - origin) : plain(x)),
    toData: (y) => (Math.abs(y) < 0.5 ? unit + unit * Math.expm1(y) : Math.exp(y + logUnit)),
    logJacobian: (y) => -y - logUnit,
    unit,
  };
};

/** y = log(x/(1 − x)). */
export const logOdds: Framing = ({ origin }) => {
  const fromData = (x: number): number => (x <= 0 ? -Infinity : x >= 1 ? Infinity : logit(x));
  return {
    fromPoint: (point) => fromData(point + origin),
    fromData,
    toData: expit,
    logJacobian: (y) => softplus(y) + softplus(-y),
    unit: 1,
  };
};
