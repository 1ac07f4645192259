import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";

interface Props {
  label: string;
  value?: number;
  /** Shown after the box. */
  unit?: string;
  placeholder?: string;
  /** The open range of valid values. */
  above?: number;
  below?: number;
  onCommit(value: number): void;
  /** Without it, an emptied box goes back to `value`. */
  onClear?(): void;
}

/** A box grows for more characters than this: a number that is cut short reads as another. */
const USUAL_LENGTH = 7;

function complaint(text: string, above: number, below: number): string | undefined {
  const value = Number(text);
  if (!Number.isFinite(value)) return "Enter a number, such as 0.5 or 2e3.";
  if (value > above && value < below) return undefined;
  return below < Infinity ? `Enter a number between ${above} and ${below}.` : `Enter a number above ${above}.`;
}

/** A box that commits on Enter or on leaving it, and says what is wrong with an entry instead of sending it. */
export function NumberField(props: Props): VNode {
  const { label, value, unit, placeholder, above = -Infinity, below = Infinity } = props;
  const [draft, setDraft] = useState<{ text: string; isEdited?: boolean; error?: string }>();
  const id = useId();
  const settled = value === undefined ? "" : String(value);
  const shown = draft?.text ?? settled;

  function commit(typed: string): void {
    const text = typed.trim().replace("−", "-");
    const error = text ? complaint(text, above, below) : undefined;
    if (error) return setDraft({ text: typed, error });
    setDraft(undefined);
    if (text) props.onCommit(Number(text));
    else if (settled) props.onClear?.();
  }

  return (
    <span class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="number"
        inputMode="decimal"
        autocomplete="off"
        style={shown.length > USUAL_LENGTH ? { width: `calc(${shown.length}ch + 16px)` } : undefined}
        value={shown}
        placeholder={placeholder}
        aria-invalid={draft?.error !== undefined}
        // An answer that arrives while the user is in the box must not rewrite it.
        onFocus={() => setDraft(draft ?? { text: settled })}
        onBlur={() => (draft?.isEdited ? commit(draft.text) : setDraft(draft?.error ? draft : undefined))}
        onInput={(event) => setDraft({ text: event.currentTarget.value, isEdited: true })}
        // Even an unchanged value: the user may want to hold the k that a level gave.
        onKeyDown={(event) => event.key === "Enter" && commit(event.currentTarget.value)}
      />
      {unit && <span class="muted">{unit}</span>}
      {draft?.error && (
        <span class="error" role="alert">
          {draft.error}
        </span>
      )}
    </span>
  );
}
