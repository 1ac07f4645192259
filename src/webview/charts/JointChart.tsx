import type { Point } from "chart.js";
import { extent } from "d3-array";
import type { VNode } from "preact";
import { depthFor } from "../../report/depth";
import { formatEstimate, formatK } from "../../report/number";
import type { ViewValue } from "../../worker/views";
import { Select } from "../controls/Select";
import { useFit, useSavedChoice, useView } from "../hooks";
import { useDraggedK } from "../sliding";
import { type Axis, spanning } from "./axis";
import { Chart, type Plot } from "./Chart";
import { SHADE } from "./marks";
import { dashed } from "./series";
import { type Theme, faded } from "./theme";

/** The inner contour, drawn whatever k is. */
const INNER = 0.5;
/** Room around the outer contour, as a share of its extent. */
const MARGIN = 0.06;
/** An outline with more points than this at its extreme was cut off there, and `INSET` hides the cut. */
const CUT_POINTS = 3;
const INSET = 0.01;

const pointsOf = (ring: Float64Array): Point[] =>
  Array.from({ length: ring.length / 2 }, (_, index) => ({ x: ring[2 * index], y: ring[2 * index + 1] }));

/** An axis with room around an outline, except where that was cut off: there the region runs out of the chart. */
function around(outline: Point[], coordinate: "x" | "y", estimate: number): Partial<Axis> {
  const values = outline.map((point) => point[coordinate]!);
  const [min, max] = extent(values);
  if (min === undefined || !Number.isFinite(max - min)) return {};
  const { log } = spanning([min, max]);
  const beyond = (end: number, other: number): number => {
    const isAtEnd = (value: number): boolean => Math.abs(value - end) <= 1e-9 * (max - min);
    const share = values.filter(isAtEnd).length > CUT_POINTS && !isAtEnd(estimate) ? -INSET : MARGIN;
    return log ? end * (end / other) ** share : end + share * (end - other);
  };
  return { log, min: Math.max(beyond(min, max), min >= 0 ? 0 : -Infinity), max: beyond(max, min) };
}

/** Contours of the likelihood of two parameters, with their joint region shaded. */
export function JointChart({ quadratic }: { quadratic: boolean }): VNode {
  const { fit, labels } = useFit().summary;
  const names = Object.keys(fit.parameters);
  const [across, setAcross] = useSavedChoice("across", names);
  const rest = names.filter((name) => name !== across);
  const [up, setUp] = useSavedChoice("up", rest);
  const [k = fit.k] = useDraggedK();
  const outer = depthFor(k);
  // The surface reaches a little further than the outer contour, which would otherwise run along its edge.
  const view = useView("joint", { across, up, lowestK: outer / 2, ks: [k, INNER, outer] }, { paced: true });
  const wald = useView("ellipse", quadratic ? { across, up, k } : undefined, { paced: true }).value;
  const ellipse = wald?.pair[0] === across && wald.pair[1] === up ? wald.outline : undefined;
  const [a, b] = [fit.parameters[across], fit.parameters[up]];

  function plot({ contours }: ViewValue<"joint">, theme: Theme): Plot {
    const [region, inner, edge] = contours.map(({ rings }) => rings.map(pointsOf));
    const outline = edge.flat();

    return {
      x: { title: across, unit: labels.units?.[across], ...around(outline, "x", a.estimate) },
      y: { title: up, unit: labels.units?.[up], ...around(outline, "y", b.estimate) },
      series: [
        {
          label: "estimate",
          data: [{ x: a.estimate, y: b.estimate }],
          pointRadius: 3,
          borderWidth: 0,
          backgroundColor: theme.fit,
        },
        ...(ellipse ? [dashed("Wald", ellipse, theme)] : []),
        ...[...inner, ...edge].map((data) => ({ label: "contour", data, borderColor: theme.fit, borderWidth: 1 })),
        ...region.map((data) => ({
          label: "region",
          data,
          borderColor: theme.region,
          borderWidth: 1.5,
          fill: "shape",
          backgroundColor: faded(theme.region, SHADE),
        })),
      ],
    };
  }

  const estimate = `${across} ${formatEstimate(a).estimate}, ${up} ${formatEstimate(b).estimate}`;
  // Contours of another pair of parameters would be drawn on the wrong axes.
  const current = view.value?.across === across && view.value.up === up;
  return (
    <Chart
      view={current ? view : { ...view, value: undefined }}
      plot={plot}
      caption={`Shaded: the joint region. Lines: k = ${INNER} and ${formatK(outer)}.${ellipse ? " Dashed: the Wald ellipse at k." : ""}`}
      description={`Likelihood contours of ${across} and ${up} around ${estimate}, with the region at k = ${formatK(fit.k)} shaded.`}
    >
      {names.length > 2 && (
        <div class="row">
          <Select label="Across" options={names} value={across} onChange={setAcross} />
          <Select label="Up" options={rest} value={up} onChange={setUp} />
        </div>
      )}
    </Chart>
  );
}
