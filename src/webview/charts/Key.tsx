import type { VNode } from "preact";
import type { Curve } from "../../engine/theory";
import type { Series } from "./Chart";
import { dashed } from "./series";
import type { Theme } from "./theme";

/** An overlaid model. No region is shaded where it appears, so it borrows that accent. */
export const rivalLine = (curve: Curve, theme: Theme): Series => ({
  ...dashed("rival", curve, theme),
  borderColor: theme.region,
});

export interface KeyEntry {
  label: string;
  stroke: "fit" | "rival" | "data";
}

/** Says once, for the charts below it, what each stroke stands for. */
export function Key({ entries }: { entries: KeyEntry[] }): VNode {
  return (
    <ul class="key" aria-label="Key">
      {entries.map(({ label, stroke }) => (
        <li class={stroke}>{label}</li>
      ))}
    </ul>
  );
}
