import type { VNode } from "preact";
import { formatCount, formatSignificant } from "../../report/number";
import { histogramRange, histogramTop } from "../../report/picture";
import { modelName } from "../../report/sentences";
import type { ViewValue } from "../../worker/views";
import { useFit, useView } from "../hooks";
import { Chart, type Plot, points } from "./Chart";
import { rivalLine } from "./Key";
import { bars, dots, line } from "./series";
import { type Theme, faded } from "./theme";

/** The data as bars, under the fitted density or probabilities. */
export function HistogramChart({ rival }: { rival?: string }): VNode {
  const { data, summary } = useFit();
  const view = useView("histogram", { rival });

  function plot(histogram: ViewValue<"histogram">, theme: Theme): Plot {
    const { scale, edges, heights, curve, discrete } = histogram;
    const [min, max] = histogramRange(histogram);
    const top = Math.max(
      ...[curve, histogram.rival ?? curve].map((drawn) => histogramTop({ ...histogram, curve: drawn })),
    );
    const density = scale === "log" ? "density per decade" : "density";
    return {
      x: { title: data.name ?? "value", unit: data.unit, min, max, log: scale === "log", whole: discrete },
      y: { title: discrete ? "probability" : density, min: 0, max: top },
      series: [
        discrete ? dots("fit", points(curve.x, curve.y), theme.fit, 2.5) : line("fit", curve, theme.fit),
        ...(histogram.rival ? [rivalLine(histogram.rival, theme)] : []),
        { ...bars("data", edges, heights, theme.muted, theme.text), backgroundColor: faded(theme.text, 0.15) },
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
      description={`Histogram of ${formatCount(data.n)} values with the fitted ${modelName(summary.labels.label)}.`}
    />
  );
}
