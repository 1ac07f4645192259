// What a run of repeated experiments shows, each figure with its simulation error.
import { bin, mean, quantileSorted, variance } from "d3-array";
import { Refusal } from "../../refusal";
import { type Curve, curveOf } from "../curves/curve";
import { countBelow } from "../data/points";
import type { Confidence } from "../inference/calibration";
import { grid } from "../math/grid";
import { normalQuantile } from "../math/tails";
import type { Experiment, Outcome, Replicate } from "./experiment";
import { inverseOf, requireWritable } from "./information";

/** A simulated figure and its standard error. */
export interface Simulated {
  value: number;
  error: number;
}

export interface Findings {
  repeats: number;
  /** Samples without an estimate, which only the score's figures include. */
  failed: number;
  movesSupport: boolean;
  score: { mean: Simulated; variance: Simulated };
  /** E[−ℓ″]: from theory, or else averaged over the samples, which kinks rule out. */
  information?: number;
  /** Of the finite estimates. */
  estimates: { mean: Simulated; sd: Simulated; infinite: number; edges: number[]; heights: number[] };
  /** The least sd of an unbiased estimator, and the normal density with that sd about the truth. */
  bound?: { sd: number; density: Curve };
  coverage: {
    /** Of the regions as the user has set them. */
    chosen: Simulated;
    /** Of the large-sample rules for the wanted level. A sample with no Wald interval counts as a miss. */
    usual: Simulated & { k: number };
    wald?: Simulated & { z: number };
    /** The largest k that reaches the wanted level here. */
    best?: Simulated & { k: number };
    byK: Curve;
  };
}

const BARS = 30;
const POINTS = 80;

function meanOf(values: number[]): Simulated {
  return { value: mean(values) ?? NaN, error: Math.sqrt((variance(values) ?? NaN) / values.length) };
}

function varianceOf(values: number[]): Simulated {
  const centre = mean(values) ?? NaN;
  return { value: variance(values) ?? NaN, error: meanOf(values.map((value) => (value - centre) ** 2)).error };
}

function spreadOf(outcomes: Outcome[], truth: number): Findings["estimates"] {
  const finite = outcomes.map(({ estimate }) => estimate).filter(Number.isFinite);
  finite.sort((a, b) => a - b);
  const [low, high] = [0.005, 0.985].map((p) => quantileSorted(finite, p) ?? truth);
  const distinct = [...new Set(finite)];
  // Estimates from counts lie on a lattice, which even bars would alias.
  const gap = Math.min(...distinct.slice(1).map((value, i) => value - distinct[i]));
  const onLattice = distinct.length < finite.length / 2 && gap > (high - low) / 1000 && gap < Infinity;
  const even = (high - low) / BARS || Math.abs(truth) / BARS || 1;
  const width = onLattice ? gap * Math.ceil(even / gap) : even;
  const first = onLattice ? low - gap / 2 : low;
  const edges = Array.from({ length: Math.floor((high - first) / width) + 2 }, (_, i) => first + i * width);
  const bars = bin()
    .domain([first, edges.at(-1)!])
    .thresholds(edges.slice(1, -1))(finite);
  const { value, error } = varianceOf(finite);
  return {
    mean: meanOf(finite),
    sd: { value: Math.sqrt(value), error: error / (2 * Math.sqrt(value)) || 0 },
    infinite: outcomes.length - finite.length,
    edges,
    heights: bars.map((bar) => bar.length / outcomes.length / width),
  };
}

function coverageOf(outcomes: Outcome[], { k, level }: Confidence, wanted: number): Findings["coverage"] {
  const share = (covers: (outcome: Outcome) => boolean): Simulated => meanOf(outcomes.map((one) => +covers(one)));
  const at = (cutoff: number): Simulated & { k: number } => ({
    ...share(({ logRelative }) => logRelative >= Math.log(cutoff)),
    k: cutoff,
  });
  const z = normalQuantile((1 + wanted) / 2);
  const heights = outcomes.map(({ logRelative }) => logRelative).sort((a, b) => a - b);
  // Rounding down keeps every sample that ties at the cutoff inside.
  const exact = Math.exp(heights[Math.floor((1 - wanted) * heights.length + 1e-9)]) * (1 - 1e-6);
  const step = 10 ** (Math.floor(Math.log10(exact)) - 2);
  const best = Number((Math.floor(exact / step) * step).toPrecision(3));
  const logKs = grid([Math.log(Math.min(0.005, best / 2 || 1)), Math.log(0.5)], POINTS);
  return {
    chosen: k === undefined ? share((one) => one.level <= level!) : at(k),
    usual: at(Math.exp((-z * z) / 2)),
    wald: outcomes.some((one) => Number.isFinite(one.z)) ? { ...share((one) => Math.abs(one.z) <= z), z } : undefined,
    best: best > 0 ? at(best) : undefined,
    byK: curveOf(logKs.map((logK) => [Math.exp(logK), 1 - countBelow(heights, logK) / heights.length])),
  };
}

export function findingsOf(
  { setup, varied, expected, movesSupport, hasKinks }: Experiment,
  replicates: readonly Replicate[],
  confidence: Confidence,
  wanted: number,
): Findings {
  const outcomes = replicates.flatMap(({ outcome }) => outcome ?? []);
  if (outcomes.length < 2) throw new Refusal(`Samples of ${setup.size} have no estimate. Try larger ones.`);
  const locals = replicates.map(({ atTruth }) => atTruth);
  const scores = locals.map(({ gradient }) => gradient[0]).filter(Number.isFinite);
  // A constant score still varies by the rounding in its differences.
  const isConstant = variance(scores)! < (1e-6 * mean(scores)!) ** 2;
  const information =
    expected ??
    varied.map((_, i) => varied.map((_, j) => -mean(locals, ({ hessian }) => hessian[i * varied.length + j])!));
  const isKnown = expected !== undefined || !hasKinks;
  if (isKnown) requireWritable(Math.abs(information[0][0]) || 1);
  const sd = movesSupport || !isKnown ? NaN : inverseOf(information).errors[0];
  const density = grid([-4, 4], POINTS).map((z) => [
    setup.truth + z * sd,
    Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI) / sd,
  ]);
  return {
    repeats: replicates.length,
    failed: replicates.length - outcomes.length,
    movesSupport,
    score: { mean: meanOf(scores), variance: isConstant ? { value: 0, error: 0 } : varianceOf(scores) },
    information: isKnown ? information[0][0] : undefined,
    estimates: spreadOf(outcomes, setup.truth),
    bound: sd > 0 ? { sd, density: curveOf(density) } : undefined,
    coverage: coverageOf(outcomes, confidence, wanted),
  };
}
