import type { VNode } from "preact";
import { formatCount, formatSignificant } from "../../report/number";
import { histogramRange, histogramTop } from "../../report/picture";
import type { ViewValue } from "../../worker/views";
import { useFit, useView } from "../hooks";
import { Chart, type Plot, points } from "./Chart";
import { type Theme, faded } from "./theme";

/** The data as bars, under the fitted density or probabilities. */
export function HistogramChart(): VNode {
  const { data, summary } = useFit();
  const view = useView("histogram", {});

  function plot(histogram: ViewValue<"histogram">, theme: Theme): Plot {
    const { scale, edges, heights, curve, discrete } = histogram;
    const [min, max] = histogramRange(histogram);
    const outline = Array.from(heights, (height, bar) =>
      points([edges[bar], edges[bar], edges[bar + 1], edges[bar + 1]], [0, height, height, 0]),
    );
    const density = scale === "log" ? "density per decade" : "density";
    return {
      x: { title: data.name ?? "value", unit: data.unit, min, max, log: scale === "log", whole: discrete },
      y: { title: discrete ? "probability" : density, min: 0, max: histogramTop(histogram) },
      series: [
        {
          label: "fit",
          data: points(curve.x, curve.y),
          borderColor: theme.fit,
          backgroundColor: theme.fit,
          showLine: !discrete,
          pointRadius: discrete ? 2.5 : 0,
        },
        {
          label: "data",
          data: outline.flat(),
          borderColor: theme.muted,
          borderWidth: 1,
          fill: "origin",
          backgroundColor: faded(theme.text, 0.15),
        },
      ],
    };
  }

  const { discrete, outside = 0 } = view.value ?? {};
  const caption = [
    `Bars: the data. ${discrete ? "Dots" : "Line"}: the fitted model.`,
    data.censored > 0 && "Censored values are spread as the rest suggest.",
    outside > 0 && `${formatSignificant(100 * outside, 2)}% lies beyond the bars.`,
  ];
  return (
    <Chart
      view={view}
      plot={plot}
      caption={caption.filter(Boolean).join(" ")}
      description={`Histogram of ${formatCount(data.n)} values with the fitted ${summary.labels.label} model.`}
    />
  );
}
