import type { VNode } from "preact";
import { depthFor } from "../../report/depth";
import { formatEstimate } from "../../report/number";
import type { Compared } from "../../report/comparison";
import { useFit, useView } from "../hooks";
import { spanning } from "./axis";
import { Chart } from "./Chart";
import { METHODS, shareAxis } from "./DistributionCharts";
import { filled, line, rule } from "./series";
import type { Theme } from "./theme";

/** The second sample is dashed, so that colour is not all that tells them apart. */
const dashOf = (side: number): number[] => (side === 0 ? [] : [6, 3]);
const colorOf = (side: number, theme: Theme): string => (side === 0 ? theme.fit : theme.region);

/** Both samples' data and likelihoods, overlaid. */
export function CompareCharts({ compared: { names, unit, comparison } }: { compared: Compared }): VNode {
  const { data } = useFit();
  const { quantity, a, b } = comparison;
  const { k } = comparison.difference ?? a;
  const curves = useView("comparedData", { names });
  const likelihoods = useView("comparedLikelihoods", { names, of: quantity, lowestK: depthFor(k) });
  const peaks = [a, b].map((estimate, side) => `${formatEstimate(estimate, { unit }).estimate} in ${names[side]}`);
  const methods = new Set(curves.value?.fits.map((fit) => METHODS[fit.data.method]));
  return (
    <div class="charts">
      <Chart
        view={curves}
        plot={({ log, whole, range: [min, max], fits }, theme) => ({
          x: { title: data.name ?? "value", unit: data.unit, log, whole, min, max },
          y: shareAxis(fits),
          series: fits.flatMap(({ data: steps, model }, side) => [
            { ...line("data", { x: steps.x, y: steps.below }, colorOf(side, theme)), borderDash: dashOf(side) },
            {
              ...line("fit", { x: model.x, y: model.below }, colorOf(side, theme)),
              borderWidth: 1,
              borderDash: dashOf(side),
            },
          ]),
        })}
        caption={`Steps: ${[...methods].join(" and ") || "the data"}. Thin: the models. Further right means larger values.`}
        description={`Distribution functions of ${names.join(" and ")}.`}
      />
      <Chart
        view={likelihoods}
        plot={(both, theme) => ({
          x: {
            title: quantity,
            unit,
            ...spanning(both.flatMap((curve) => [...(curve?.x ?? [])]).sort((p, q) => p - q)),
          },
          y: { title: "relative likelihood", min: 0, max: 1.05 },
          series: both.flatMap((curve, side) => {
            const color = colorOf(side, theme);
            return curve
              ? [
                  {
                    ...filled(line("likelihood", { x: curve.x, y: curve.logRelative.map(Math.exp) }, color), color),
                    borderDash: dashOf(side),
                  },
                ]
              : [];
          }),
          annotations: [rule("y", k, theme, "k")],
        })}
        caption="The less the two likelihoods overlap, the surer the difference."
        description={`Likelihoods of ${quantity}: highest at ${peaks.join(" and ")}.`}
      />
    </div>
  );
}
