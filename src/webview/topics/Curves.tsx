import type { VNode } from "preact";
import { estimatesOf } from "../../report/text";
import type { CutoffChoice } from "../../worker/choices";
import { JointChart } from "../charts/JointChart";
import { ProfileChart, ScoreChart } from "../charts/ProfileChart";
import { Checkbox } from "../controls/Checkbox";
import { Segments } from "../controls/Segments";
import { Select } from "../controls/Select";
import { useFit, useSavedChoice } from "../hooks";
import { send } from "../host";

const SCALES = ["Relative likelihood", "Log-likelihood", "Score"] as const;

const PRESETS: Record<string, CutoffChoice> = {
  "k = 1/8": { k: 1 / 8 },
  "k = 1/32": { k: 1 / 32 },
  "90%": { level: 0.9 },
  "95%": { level: 0.95 },
  "99%": { level: 0.99 },
};

export function Curves(): VNode {
  const { summary, cutoff } = useFit();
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
  const presets = Object.keys(PRESETS);
  return (
    <>
      <div class="row">
        <Select label="Show" options={SCALES} value={scale} onChange={setScale} />
        <Checkbox
          label="Wald approximation"
          checked={quadratic}
          onChange={(on) => setOverlay(on ? "quadratic" : "none")}
        />
        <Segments
          label="Usual cutoffs"
          options={presets}
          value={presets.find((preset) => JSON.stringify(PRESETS[preset]) === JSON.stringify(cutoff))}
          onChange={(preset) => send({ type: "setCutoff", cutoff: PRESETS[preset] })}
        />
      </div>
      <div class="charts">
        {charts.slice(0, free)}
        {free > 1 && <JointChart quadratic={quadratic} />}
        {charts.slice(free)}
      </div>
    </>
  );
}
