import type { VNode } from "preact";
import { estimatesOf } from "../../report/text";
import { JointChart } from "../charts/JointChart";
import { ProfileChart, ScoreChart } from "../charts/ProfileChart";
import { Checkbox } from "../controls/Checkbox";
import { Select } from "../controls/Select";
import { useFit, useSavedChoice } from "../hooks";

const SCALES = ["Relative likelihood", "Log-likelihood", "Score"] as const;

export function Curves(): VNode {
  const { summary } = useFit();
  const [scale, setScale] = useSavedChoice("scale", SCALES);
  const [overlay, setOverlay] = useSavedChoice("overlay", ["none", "quadratic"]);
  const quadratic = overlay === "quadratic";
  const free = Object.keys(summary.fit.parameters).length;
  const charts = estimatesOf(summary.fit).map(([name, estimate]) =>
    scale === "Score" ? (
      <ScoreChart key={name} name={name} estimate={estimate} quadratic={quadratic} />
    ) : (
      <ProfileChart key={name} name={name} estimate={estimate} quadratic={quadratic} log={scale === "Log-likelihood"} />
    ),
  );
  return (
    <>
      <div class="row aside">
        <Select label="Show" options={SCALES} value={scale} onChange={setScale} />
        <Checkbox
          label="Wald approximation"
          checked={quadratic}
          onChange={(on) => setOverlay(on ? "quadratic" : "none")}
        />
      </div>
      <div class={free > 1 && charts.length === 3 ? "charts pairs" : "charts"}>
        {charts.slice(0, free)}
        {free > 1 && <JointChart quadratic={quadratic} />}
        {charts.slice(free)}
      </div>
    </>
  );
}
