import type { VNode } from "preact";

interface Props<Option extends string> {
  label: string;
  options: readonly Option[];
  value: Option | undefined;
  onChange(option: Option): void;
}

/** A few options side by side, of which at most one is on. */
export function Segments<Option extends string>({ label, options, value, onChange }: Props<Option>): VNode {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map((option) => (
        <button class="quiet" aria-pressed={option === value} onClick={() => onChange(option)}>
          {option}
        </button>
      ))}
    </div>
  );
}
