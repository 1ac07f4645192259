import type { VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { PanelState } from "../../extension/panel/messages";
import { TYPED } from "../../report/typed";
import type { Problem } from "../../worker/protocol";
import { Formula } from "../controls/Formula";
import { send } from "../host";

interface FieldProps {
  label: string;
  hint: string;
  text: string;
  /** Present if this text, as it stands, was refused. */
  fault?: Problem["inFormula"];
  onInput(text: string): void;
  onEnter(): void;
}

function Field({ label, hint, text, fault, onInput, onEnter }: FieldProps): VNode {
  const id = useId();
  const at = fault?.offset;
  return (
    <>
      <label for={id}>{label}</label>
      <div>
        <input
          id={id}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={fault !== undefined}
          aria-describedby={`${id}-hint`}
          value={text}
          onInput={(event) => onInput(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && onEnter()}
        />
        <p id={`${id}-hint`} class="muted">
          {at === undefined ? (
            hint
          ) : (
            <code>
              {text.slice(0, at)}
              <mark>{text.charAt(at) || " "}</mark>
              {text.slice(at + 1)}
            </code>
          )}
        </p>
      </div>
    </>
  );
}

/** The user's own model: its log-density and ranges, and how they were understood. */
export function TypedForm({ state }: { state: PanelState }): VNode {
  const { choices, data, problem, progress, summary } = state;
  const { formula = "", where = "", name } = choices.typed ?? {};
  const fitted = { formula, where };
  const [draft, setDraft] = useState(fitted);
  useLayoutEffect(() => setDraft(fitted), [formula, where]);
  const isEdited = draft.formula !== formula || draft.where !== where;
  const isCurrent = !isEdited && !progress?.stale;
  const tex = data?.models.find(({ id }) => id === TYPED)?.formula;

  // A held value may belong to a parameter that is gone.
  const fit = (): void => void (isEdited && send({ type: "choose", change: { typed: draft, fix: {} } }));
  const field = (key: keyof typeof draft, label: string, hint: string): VNode => (
    <Field
      label={label}
      hint={hint}
      text={draft[key]}
      fault={isCurrent && problem?.inFormula?.field === key ? problem.inFormula : undefined}
      onInput={(text) => setDraft({ ...draft, [key]: text })}
      onEnter={fit}
    />
  );
  return (
    <section aria-label="Typed model">
      <div class="typed">
        {field("formula", "Log-density", "In x and your own parameters, with every constant.")}
        {field("where", "Where", "Ranges such as 0 < p < 1. For counts, x = 0, 1, 2, ...")}
        <div class="row">
          <button disabled={!isEdited} onClick={fit}>
            Fit
          </button>
          {!name && (
            <button class="secondary" disabled={!isCurrent || !summary} onClick={() => send({ type: "saveModel" })}>
              Save to settings…
            </button>
          )}
        </div>
      </div>
      {tex && <Formula tex={tex} />}
    </section>
  );
}
