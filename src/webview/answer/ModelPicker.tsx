import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SavedModel } from "../../extension/savedModels";
import { modelGroups } from "../../report/sentences";
import { TYPED } from "../../report/typed";
import type { Choices } from "../../worker/choices";
import type { DataSummary, ModelInfo } from "../../worker/views/data";
import type { Summary } from "../../worker/views/summary";
import { NumberField } from "../controls/NumberField";
import { send } from "../host";

interface Props {
  data: DataSummary;
  choices: Choices;
  summary?: Summary;
  savedModels: SavedModel[];
}

interface FixProps {
  model: ModelInfo;
  name: string;
  placeholder: string;
  fix: Choices["fix"];
}

/** Giving a value also settles the model, since the value means nothing in another. */
function FixField({ model, name, placeholder, fix = {} }: FixProps): VNode {
  const choose = (values: Choices["fix"]): void => send({ type: "choose", change: { model: model.id, fix: values } });
  return (
    <NumberField
      label={name}
      value={fix[name]}
      placeholder={placeholder}
      onCommit={(value) => choose({ ...fix, [name]: value })}
      onClear={() => choose(Object.fromEntries(Object.entries(fix).filter(([other]) => other !== name)))}
    />
  );
}

/** The model, its known constants and, folded away, held parameters and rounding. */
export function ModelPicker({ data, choices, summary, savedModels }: Props): VNode {
  const model = data.models.find(({ id }) => id === (choices.model ?? summary?.fit.model));
  const inUse = choices.resolution !== undefined || model?.parameters.some((name) => choices.fix?.[name] !== undefined);
  const [unfolded, setUnfolded] = useState<boolean>();
  const open = unfolded ?? inUse ?? false;
  const valueOf = ({ name }: SavedModel): string => `${TYPED}:${name}`;
  const saved = choices.model === TYPED && savedModels.find(({ name }) => name === choices.typed?.name);
  function choose(value: string): void {
    if (!value.startsWith(TYPED)) send({ type: "chooseModel", model: value || undefined });
    else send({ type: "chooseTyped", saved: savedModels.find((entry) => valueOf(entry) === value) });
  }
  return (
    <section aria-label="Choice of model">
      <div class="row">
        <span class="field">
          <label for="model">Model</label>
          <select
            id="model"
            title={model?.use}
            value={saved ? valueOf(saved) : (choices.model ?? "")}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            <option value="">{model && !choices.model ? `Best fit: ${model.label}` : "Best fit"}</option>
            {modelGroups(data.models).map(({ title, models }) => (
              <optgroup label={title}>
                {models.map(({ id, label, use }) => (
                  <option value={id} title={use}>
                    {label}
                  </option>
                ))}
              </optgroup>
            ))}
            <optgroup label="Your own">
              {savedModels.map((entry) => (
                <option value={valueOf(entry)} title={entry.formula}>
                  {entry.name}
                </option>
              ))}
              <option value={TYPED}>Type a formula…</option>
            </optgroup>
          </select>
        </span>
        {model?.constant && (
          <FixField
            model={model}
            name={model.constant.name}
            placeholder={String(model.constant.default ?? "needed")}
            fix={choices.fix}
          />
        )}
        <button class="link" aria-expanded={open} onClick={() => setUnfolded(!open)}>
          {open ? "Hide options" : "Options"}
        </button>
      </div>
      {open && (
        <div class="options">
          {model && (
            <div class="row" role="group" aria-label="Hold a parameter">
              <span class="muted">Hold</span>
              {model.parameters.map((name) => (
                <FixField key={name} model={model} name={name} placeholder="free" fix={choices.fix} />
              ))}
            </div>
          )}
          <NumberField
            label="Values are rounded to the nearest"
            value={choices.resolution}
            unit={data.unit}
            placeholder="exact"
            above={0}
            onCommit={(resolution) => send({ type: "choose", change: { resolution } })}
            onClear={() => send({ type: "choose", change: { resolution: undefined } })}
          />
        </div>
      )}
    </section>
  );
}
