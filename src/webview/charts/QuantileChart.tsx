import { extent } from "d3-array";
import type { VNode } from "preact";
import type { QuantilePlot } from "../../engine";
import { formatCount } from "../../report/number";
import { modelName } from "../../report/sentences";
import { useFit, useView } from "../hooks";
import type { Axis } from "./axis";
import { Chart, type Plot, type Series, points } from "./Chart";
import { SHADE } from "./marks";
import { dots } from "./series";
import { type Theme, faded } from "./theme";

const MARGIN = 0.05;

function around(values: number[], log: boolean): Partial<Axis> {
  const [min, max] = extent(values.filter((value) => Number.isFinite(value) && (!log || value > 0))) as number[];
  if (log) return { log, min: min / (max / min) ** MARGIN, max: max * (max / min) ** MARGIN };
  const room = MARGIN * (max - min) || Math.abs(min) / 10 || 1;
  return { min: min - room, max: max + room };
}

function band({ model, envelope, log }: QuantilePlot, theme: Theme): Series[] {
  if (!envelope) return [];
  const lower = log ? envelope.lower.map((value) => Math.max(value, model[0] / 1e3)) : envelope.lower;
  const data = [...points(model, lower), ...points(model, envelope.upper).reverse()];
  return [{ label: "envelope", data, borderWidth: 0, fill: "shape", backgroundColor: faded(theme.fit, SHADE) }];
}

/** The Q–Q plot. */
export function QuantileChart({ rival }: { rival?: string }): VNode {
  const { data, summary } = useFit();
  const view = useView("quantiles", { rival });

  function plot([own, other]: QuantilePlot[], theme: Theme): Plot {
    const whole = data.models.find(({ id }) => id === summary.fit.model)?.kind === "counts";
    const x = around([...own.model, ...(other?.model ?? [])], own.log);
    const radius = own.data.length > 100 ? 1.8 : 2.8;
    const ends = [x.min!, x.max!];
    return {
      x: { title: "model's quantile", unit: data.unit, whole, ...x },
      y: { title: "data", unit: data.unit, whole, ...around([...own.data, ...own.model], own.log) },
      series: [
        dots("data", points(own.model, own.data), theme.text, radius),
        ...(other ? [dots("rival", points(other.model, other.data), theme.region, radius)] : []),
        { label: "fit", data: points(ends, ends), borderColor: theme.fit, borderWidth: 1.5 },
        ...band(own, theme),
      ],
    };
  }

  const caption = [
    "Q–Q: a good fit follows the line.",
    view.value?.[0].envelope && "Band: 95% for each dot.",
    view.value?.[1] && "Coloured dots: the overlaid model.",
  ];
  return (
    <Chart
      view={view}
      plot={plot}
      caption={caption.filter(Boolean).join(" ")}
      description={`Q–Q plot of ${formatCount(data.n)} values against the fitted ${modelName(summary.labels.label)}.`}
    />
  );
}
