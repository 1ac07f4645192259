import type { Point } from "chart.js";
import type { ProfileCurve } from "../../engine";
import type { Estimate, Interval } from "../../engine/results";
import type { Wald } from "../../engine/theory";
import { depthFor } from "../../report/depth";
import { type Axis, spanning } from "./axis";
import { type Plot, points } from "./Chart";
import { SHADE, lineLabel } from "./marks";
import { dashed, dots } from "./series";
import { type Theme, faded } from "./theme";

interface Profile {
  name: string;
  unit?: string;
  estimate: Estimate;
  /** Draws log(L/L̂) in place of L/L̂. */
  log?: boolean;
  wald?: Wald;
}

/** The part of a curve over one piece of the region. Where the piece ends inside the curve, it is at the cutoff. */
function over(curve: Point[], [lower, upper]: Interval, cutoff: number): Point[] {
  const [first, last] = [curve[0].x!, curve.at(-1)!.x!];
  return [
    ...(lower > first ? [{ x: lower, y: cutoff }] : []),
    ...curve.filter(({ x }) => x! >= lower && x! <= upper),
    ...(upper < last ? [{ x: upper, y: cutoff }] : []),
  ];
}

/** A linear axis is widened to show where the Wald interval ends, even among impossible values. */
function across(x: Float64Array, wald: Wald | undefined): Partial<Axis> {
  const axis = spanning(x);
  if (!wald || axis.log) return axis;
  const [low, high] = wald.interval;
  const room = (high - low) / 8;
  return { min: Math.min(axis.min!, low - room), max: Math.max(axis.max!, high + room) };
}

/** A likelihood curve with its region shaded and the cutoff marked. */
export function likelihoodPlot({ x, logRelative }: ProfileCurve, profile: Profile, theme: Theme): Plot {
  const { name, unit, estimate, log, wald } = profile;
  const floor = Math.log(depthFor(estimate.k));
  const height = (value: number): number => (log ? Math.max(value, 10 * floor) : Math.exp(value));
  const curve = points(x, logRelative.map(height));
  const cutoff = log ? Math.log(estimate.k) : estimate.k;
  const endIsLower = logRelative[x.length - 1] <= logRelative[0] + 0.5;
  const axis = across(x, wald);
  const quadratic = wald && dashed("Wald", { x: wald.logRelative.x, y: wald.logRelative.y.map(height) }, theme);
  return {
    x: { title: name, unit, ...axis },
    y: log
      ? { title: "log relative likelihood", min: floor, max: -floor / 20 }
      : { title: "relative likelihood", min: 0, max: 1.05 },
    series: [
      { label: "likelihood", data: curve, borderColor: theme.fit },
      ...(quadratic ? [{ ...quadratic, data: quadratic.data.filter((point) => !axis.log || point.x! > 0) }] : []),
      ...(wald && !axis.log ? [dots("Wald interval", points(wald.interval, [cutoff, cutoff]), theme.text, 3)] : []),
      ...estimate.region.map((piece) => ({
        label: "region",
        data: over(curve, piece, cutoff),
        borderWidth: 0,
        fill: "start",
        backgroundColor: faded(theme.region, SHADE),
      })),
    ],
    annotations: [
      {
        type: "line",
        scaleID: "y",
        value: cutoff,
        borderColor: theme.region,
        borderWidth: 1.5,
        borderDash: [4, 3],
        label: {
          ...lineLabel(log ? "log k" : "k", theme),
          position: endIsLower ? "end" : "start",
          yAdjust: estimate.k < 0.85 ? -11 : 11,
        },
      },
    ],
  };
}
