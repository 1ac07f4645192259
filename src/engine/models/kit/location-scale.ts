// Models of the form y = μ + σZ, where y is the data or their log. The coordinates are (μ, log σ) and Z's shape, if any.
import type { Points } from "../../data/points";
import { censoredLikelihood, shapeUnit } from "./censored";
import type { Law } from "./censored-rows";
import { type Cumulants, logMeanOfExp, logSdOfExpOver } from "./cumulants";
import { centred, logarithmic } from "./frames";
import { kernelLikelihood } from "./kernel";
import { FREE, type Model, POSITIVE, REAL, SHIFTING } from "./model";
import { fromLog, parameter, type Parameter, position } from "./parameters";
import { NO_REDUCTION } from "./textbook";

/** The distribution of Z. */
export interface Standard extends Law {
  quantile(p: number, shape: number): number;
  /** Per observation, in (μ, log σ, shape) at σ = 1. */
  information(shape: number): number[] | undefined;
  start(points: Points): number[];
}

export interface StandardMoments {
  mean(shape: number): number;
  logSd(shape: number): number;
}

type Mechanics = Omit<Model, "id" | "label" | "use" | "formula" | "parameters">;

function mechanics(standard: Standard): Omit<Mechanics, "support" | "frame" | "mean" | "logSd"> {
  return {
    kind: "measurements",
    sufficient: NO_REDUCTION,
    axes: [SHIFTING, FREE],
    likelihood: (points) => kernelLikelihood(standard.kernel, points),
    censored: (bounds) => censoredLikelihood(standard, bounds),
    logTail: (tail, y, u) => standard.logTail(tail, (y - u[0]) * Math.exp(-u[1]), u[2]),
    quantile: (p, u) => u[0] + Math.exp(u[1]) * standard.quantile(p, u[2]),
    starts: (points) => [standard.start(points)],
    units: (u) => (u.length > 2 ? [Math.exp(u[1]), 1, shapeUnit(u[2])] : [Math.exp(u[1]), 1]),
    information(u) {
      const factor = (axis: number): number => (axis === 0 ? Math.exp(-u[1]) : 1);
      const atUnitScale = standard.information(u[2]);
      return atUnitScale?.map((entry, i) => entry * factor(i % u.length) * factor(Math.floor(i / u.length)));
    },
  };
}

/** x = μ + σZ. */
export function locationScale(standard: Standard, moments: StandardMoments | Cumulants): Mechanics {
  const { mean, logSd }: StandardMoments =
    "first" in moments ? { mean: () => moments.first[0], logSd: () => Math.log(moments.first[1]) / 2 } : moments;
  return {
    ...mechanics(standard),
    support: REAL,
    frame: centred,
    mean: (u) => u[0] + Math.exp(u[1]) * mean(u[2]),
    logSd: (u) => u[1] + logSd(u[2]),
  };
}

/** log x = μ + σZ. */
export function logLocationScale(standard: Standard, cumulants: Cumulants): Mechanics {
  return {
    ...mechanics(standard),
    support: POSITIVE,
    frame: logarithmic,
    mean: (u) => u[0] + logMeanOfExp(cumulants, Math.exp(u[1])),
    logSd: (u) => u[0] + u[1] + logSdOfExpOver(cumulants, Math.exp(u[1])),
  };
}

export const LOCATION: Parameter = parameter("location", "\\mu", 0, position);
export const SCALE: Parameter = parameter("scale", "\\sigma", 1, fromLog("data"));

/** For a model of log x: shape = 1/σ and scale = e^μ. */
export const SHAPE_AND_SCALE: readonly Parameter[] = [
  parameter("shape", "\\beta", 1, fromLog("none", -1)),
  parameter("scale", "\\eta", 0, position),
];
