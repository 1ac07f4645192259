import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCutoff } from "../../report/number";
import type { CutoffChoice } from "../../worker/choices";
import { NumberField } from "../controls/NumberField";
import { useFit } from "../hooks";
import { send } from "../host";
import { useDraggedK } from "../sliding";

/** The slider runs over log₁₀ k. */
const SLIDER = { min: -3, max: -0.02, step: 0.02 };

const PRESETS: Record<string, CutoffChoice> = {
  "k = 1/8": { k: 1 / 8 },
  "k = 1/32": { k: 1 / 32 },
  "90%": { level: 0.9 },
  "95%": { level: 0.95 },
  "99%": { level: 0.99 },
};

const round = (value: number, digits: number): number => Number(value.toPrecision(digits));
const setCutoff = (cutoff: CutoffChoice): void => send({ type: "setCutoff", cutoff });

/** The level and k. Setting either one gives the other. */
export function Cutoff(): VNode {
  const { cutoff, summary, progress } = useFit();
  const { fit } = summary;
  // The thumb stays under the pointer while answers to its earlier positions arrive.
  const [dragged, setDragged] = useDraggedK();
  const k = "k" in cutoff ? cutoff.k : round(fit.k, 4);
  if (dragged === k && !progress) setDragged(undefined);
  const percent = "level" in cutoff ? round(100 * cutoff.level, 12) : round(100 - round(100 * (1 - fit.level), 3), 12);
  const [picked, setPicked] = useState("");
  const preset = JSON.stringify(PRESETS[picked]) === JSON.stringify(cutoff) ? picked : "";

  function pick(name: string): void {
    setPicked(name);
    setCutoff(PRESETS[name]);
  }

  function slide(position: number): void {
    const k = round(10 ** position, 3);
    setDragged(k);
    setCutoff({ k });
  }

  return (
    <div
      class="row cutoff"
      role="group"
      aria-label="Confidence"
      title="An interval holds every value whose likelihood is at least k times the highest. The level is how often such intervals hold the truth."
    >
      <NumberField
        label="Level"
        unit="%"
        value={percent}
        above={0}
        below={100}
        // Nobody wants a level under 1%: 0.95 is the share, as in the setting.
        onCommit={(typed) => setCutoff({ level: typed < 1 ? typed : typed / 100 })}
      />
      <NumberField label="k" value={k} above={0} below={1} onCommit={(typed) => setCutoff({ k: typed })} />
      <input
        type="range"
        {...SLIDER}
        aria-label="Likelihood cutoff"
        aria-valuetext={formatCutoff(fit)}
        value={Math.log10(dragged ?? k)}
        onInput={(event) => slide(event.currentTarget.valueAsNumber)}
        onBlur={() => setDragged(undefined)}
      />
      <select aria-label="Presets" value={preset} onChange={(event) => pick(event.currentTarget.value)}>
        <option value="" hidden>
          Presets
        </option>
        {Object.keys(PRESETS).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </div>
  );
}
