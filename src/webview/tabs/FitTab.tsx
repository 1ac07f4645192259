import type { VNode } from "preact";
import { HistogramChart } from "../charts/HistogramChart";

export function FitTab(): VNode {
  return (
    <div class="charts">
      <HistogramChart />
    </div>
  );
}
