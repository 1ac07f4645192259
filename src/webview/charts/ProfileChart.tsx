import type { Point } from "chart.js";
import type { VNode } from "preact";
import type { Estimate } from "../../engine/results";
import { formatEstimate, formatK } from "../../report/number";
import type { ViewValue } from "../../worker/views";
import { useFit, useView } from "../hooks";
import { spanning } from "./axis";
import { Chart, type Plot, points } from "./Chart";
import { depthFor, lineLabel } from "./marks";
import { type Theme, faded } from "./theme";

/** The part of a curve over one piece of the region. Where the piece ends inside the curve, its height is k. */
function over(curve: Point[], [lower, upper]: [number, number], k: number): Point[] {
  const [first, last] = [curve[0].x!, curve.at(-1)!.x!];
  return [
    ...(lower > first ? [{ x: lower, y: k }] : []),
    ...curve.filter(({ x }) => x! >= lower && x! <= upper),
    ...(upper < last ? [{ x: upper, y: k }] : []),
  ];
}

/** The relative likelihood of one parameter or quantity, with its region shaded. */
export function ProfileChart({ name, estimate }: { name: string; estimate: Estimate }): VNode {
  const { fit, labels } = useFit().summary;
  const { k, region } = estimate;
  const unit = labels.units?.[name];
  const view = useView("profile", { of: name, lowestK: depthFor(k) });

  function plot({ x, logRelative }: ViewValue<"profile">, theme: Theme): Plot {
    const curve = points(x, logRelative.map(Math.exp));
    const axis = spanning(x);
    const peak = curve.findIndex((point) => point.x! >= estimate.estimate);
    const position = (axis.log ? Math.log : Number) as (value: number) => number;
    const peakOnRight = peak < 0 || position(x[peak]) > (position(axis.min!) + position(axis.max!)) / 2;
    return {
      x: { title: name, unit, ...axis },
      y: { title: "relative likelihood", min: 0, max: 1.05 },
      series: [
        { label: "likelihood", data: curve, borderColor: theme.fit },
        ...region.map((piece) => ({
          label: "region",
          data: over(curve, piece, k),
          borderWidth: 0,
          fill: "origin",
          backgroundColor: faded(theme.region, 0.3),
        })),
      ],
      annotations: [
        {
          type: "line",
          scaleID: "y",
          value: k,
          borderColor: theme.region,
          borderWidth: 1.5,
          borderDash: [4, 3],
          label: {
            ...lineLabel(`k = ${formatK(k)}`, theme),
            position: peakOnRight ? "start" : "end",
            yAdjust: k < 0.85 ? -11 : 11,
          },
        },
      ],
    };
  }

  const text = formatEstimate(estimate, { unit });
  const others = Object.keys(fit.parameters).length > 1 ? ", with the rest at their best" : "";
  return (
    <Chart
      view={view}
      plot={plot}
      caption={`Support for each value of ${name}${others}. Shaded: at least k.`}
      description={`Relative likelihood of ${name}: highest at ${text.estimate}, and at least ${formatK(k)} from ${text.region}.`}
    />
  );
}
