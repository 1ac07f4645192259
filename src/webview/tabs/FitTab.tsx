import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { DistributionCharts } from "../charts/DistributionCharts";
import { HistogramChart } from "../charts/HistogramChart";
import { Key, type KeyEntry } from "../charts/Key";
import { QuantileChart } from "../charts/QuantileChart";
import { Paragraph } from "../controls/Paragraph";
import { Select } from "../controls/Select";
import { useFit, useView } from "../hooks";
import { Ranking } from "./Ranking";

const NONE = "none";

export function FitTab(): VNode {
  const { summary } = useFit();
  const { fit, labels } = summary;
  const view = useView("ranking", {});
  // The table stays under the pointer, and keeps the focus, while the row that was clicked is being fitted.
  const last = useRef(view.value);
  const ranking = (last.current = view.busy ? last.current : view.value);
  const rivals = ranking?.rows.filter(({ id }) => id !== fit.model) ?? [];
  const [overlaid, setOverlaid] = useState(NONE);
  const rival = rivals.find(({ label }) => label === overlaid);
  const key: KeyEntry[] = [
    { label: "Data", stroke: "data" },
    { label: labels.label, stroke: "fit" },
    ...(rival ? [{ label: rival.label, stroke: "rival" as const }] : []),
  ];
  return (
    <>
      <div aria-busy={view.busy}>
        {ranking && <Ranking ranking={ranking} />}
        {view.problem && <Paragraph class="muted">The models cannot be ranked. {view.problem.message}</Paragraph>}
      </div>
      <div class="row spread">
        <Key entries={key} />
        {rivals.length > 0 && (
          <Select
            label="Overlay"
            options={[NONE, ...rivals.map(({ label }) => label)]}
            value={rival?.label ?? NONE}
            onChange={setOverlaid}
          />
        )}
      </div>
      <div class="charts pairs">
        <HistogramChart rival={rival?.id} />
        {/* Two bars say all that there is to say of 0s and 1s. */}
        {fit.model !== "bernoulli" && (
          <>
            <QuantileChart rival={rival?.id} />
            <DistributionCharts rival={rival?.id} />
          </>
        )}
      </div>
    </>
  );
}
