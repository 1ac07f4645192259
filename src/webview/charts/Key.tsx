import type { VNode } from "preact";

export interface KeyEntry {
  label: string;
  stroke: "fit" | "rival" | "data" | "region";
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
