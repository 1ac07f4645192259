import type { Point } from "chart.js";
import type { VNode } from "preact";
import type { Estimate } from "../../engine/results";
import { formatEstimate, formatK } from "../../report/number";
import type { ViewValue } from "../../worker/views";
import { useFit, useView } from "../hooks";
import { spanning } from "./axis";
import { Chart, type Plot, points } from "./Chart";
import { SHADE, depthFor, lineLabel } from "./marks";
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
    const endIsLower = logRelative[x.length - 1] <= logRelative[0] + 0.5;
    return {
      x: { title: name, unit, ...spanning(x) },
      y: { title: "relative likelihood", min: 0, max: 1.05 },
      series: [
        { label: "likelihood", data: curve, borderColor: theme.fit },
        ...region.map((piece) => ({
          label: "region",
          data: over(curve, piece, k),
          borderWidth: 0,
          fill: "origin",
          backgroundColor: faded(theme.region, SHADE),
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
            ...lineLabel("k", theme),
            position: endIsLower ? "end" : "start",
            yAdjust: k < 0.85 ? -11 : 11,
          },
        },
      ],
    };
  }

  const text = formatEstimate(estimate, { unit });
  const title = Object.keys(fit.parameters).length > 1 ? "Profile likelihood" : "Likelihood";
  return (
    <Chart
      view={view}
      plot={plot}
      caption={`${title}, shaded where it is at least k.`}
      description={`Relative likelihood of ${name}: highest at ${text.estimate}, and at least ${formatK(k)} from ${text.region}.`}
    />
  );
}
