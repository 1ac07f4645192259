import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Option extends string> {
  label: string;
  options: readonly Option[];
  value: Option;
  onChange(option: NoInfer<Option>): void;
}

export function Select<Option extends string>({ label, options, value, onChange }: Props<Option>): VNode {
  const id = useId();
  return (
    <span class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Option)}>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </span>
  );
}
