import type { VNode } from "preact";
import type { DistributionCurves } from "../../engine";
import { formatCount } from "../../report/number";
import { modelName } from "../../report/sentences";
import { useFit, useView } from "../hooks";
import type { Axis } from "./axis";
import { Chart, type Plot } from "./Chart";
import { rivalLine } from "./Key";
import { line } from "./series";
import type { Theme } from "./theme";

type Side = "below" | "above";

/** Heavy censoring leaves the upper part of the distribution unseen. */
export function shareAxis(fits: DistributionCurves["fits"]): Axis {
  const reached = Math.max(...fits.flatMap(({ data, model }) => [data.below.at(-1)!, model.below.at(-1)!]));
  return { title: "share at or below", min: 0, max: Math.min(1.02, 1.2 * reached) || 1 };
}

export const METHODS = {
  empirical: "the data",
  "Kaplan–Meier": "the Kaplan–Meier estimate",
  Turnbull: "Turnbull's estimate",
};

/** From 1 to a little below the smallest share that the data show. */
function tailAxis({ fits: [{ data }] }: DistributionCurves): Axis & { min: number } {
  const least = Math.min(...data.above.filter((share) => share > 0), 0.3);
  return { title: "share above", log: true, min: least / 3.2, max: 1.15 };
}

/** The data's own distribution function against the model's, and their upper tails on a log scale. */
export function DistributionCharts({ rival }: { rival?: string }): VNode {
  const { data, summary } = useFit();
  const view = useView("distribution", { rival });

  const plot =
    (side: Side) =>
    (curves: DistributionCurves, theme: Theme): Plot => {
      const { log, whole, range, fits } = curves;
      const y = side === "below" ? shareAxis(fits) : tailAxis(curves);
      // A share of 0 leaves a log axis through its floor.
      const floor = y.log ? y.min! / 1e3 : 0;
      const [steps, fitted, other] = [fits[0].data, ...fits.map(({ model }) => model)].map((shares) => ({
        x: shares.x,
        y: shares[side].map((share) => Math.max(share, floor)),
      }));
      return {
        x: { title: data.name ?? "value", unit: data.unit, log, whole, min: range[0], max: range[1] },
        y,
        series: [
          { ...line("data", steps, theme.text), borderWidth: 1.25 },
          line("fit", fitted, theme.fit),
          ...(other ? [rivalLine(other, theme)] : []),
        ],
      };
    };

  const steps = METHODS[view.value?.fits[0].data.method ?? "empirical"];
  const about = `${formatCount(data.n)} values with the fitted ${modelName(summary.labels.label)}`;
  return (
    <>
      <Chart
        view={view}
        plot={plot("below")}
        caption={`Distribution function. Steps: ${steps}.`}
        description={`Distribution function of ${about}.`}
      />
      <Chart
        view={view}
        plot={plot("above")}
        caption="Upper tail. Where the steps lie above the model, it understates the risk."
        description={`Upper tail of ${about}, on a log scale.`}
      />
    </>
  );
}
