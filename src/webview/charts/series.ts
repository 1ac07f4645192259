// The strokes that the teaching charts share.
import type { Point } from "chart.js";
import type { AnnotationOptions } from "chartjs-plugin-annotation";
import type { Curve } from "../../engine/theory";
import { type Series, points } from "./Chart";
import { SHADE, lineLabel } from "./marks";
import { type Theme, faded } from "./theme";

export const line = (label: string, { x, y }: Curve, color: string): Series => ({
  label,
  data: points(x, y),
  borderColor: color,
});

/** For an approximation or a rival. */
export const dashed = (label: string, curve: Curve, theme: Theme): Series => ({
  ...line(label, curve, theme.text),
  borderWidth: 1.5,
  borderDash: [5, 4],
});

export const filled = (series: Series, color: string): Series => ({
  ...series,
  fill: "origin",
  backgroundColor: faded(color, SHADE),
});

export const dots = (label: string, data: Point[], color: string, pointRadius: number = 4): Series => ({
  label,
  data,
  showLine: false,
  pointRadius,
  borderWidth: 0,
  backgroundColor: color,
  clip: pointRadius,
});

/** A thin line across the chart at one value of an axis. */
export const rule = (axis: "x" | "y", value: number, theme: Theme, label?: string): AnnotationOptions => ({
  type: "line",
  scaleID: axis,
  value,
  borderColor: theme.muted,
  borderWidth: 1,
  label: label === undefined ? undefined : { ...lineLabel(label, theme), position: "start" },
});

/** A histogram, as one outline. */
export function bars(
  label: string,
  edges: ArrayLike<number>,
  heights: ArrayLike<number>,
  border: string,
  fill: string,
): Series {
  const outline = Array.from(heights, (height, bar) =>
    points([edges[bar], edges[bar], edges[bar + 1], edges[bar + 1]], [0, height, height, 0]),
  );
  return filled({ label, data: outline.flat(), borderColor: border, borderWidth: 1 }, fill);
}

/** Probabilities of whole numbers, each as a dot on a stalk. */
export const stems = (label: string, { x, y }: Curve, color: string): Series => ({
  label,
  data: points(x, y).flatMap((top) => [{ x: top.x, y: 0 }, top, { x: top.x, y: null }]),
  borderColor: color,
  backgroundColor: color,
  pointRadius: Array.from(x).flatMap(() => [0, x.length > 40 ? 0 : 2.5, 0]),
});
