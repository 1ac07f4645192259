import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Paragraph, unbroken } from "../controls/Paragraph";
import { useFit } from "../hooks";
import { send } from "../host";

const SUGGESTIONS = ["median", "sd", "variance", "quantile(0.1)", "quantile(0.99)"];

/** Asks for more quantities, and lists those asked for with a way to drop each. */
export function QuantityBox(): VNode {
  const { choices, summary } = useFit();
  const asked = choices.quantities ?? [];
  const [text, setText] = useState("");
  const others = (quantity: string): string[] => asked.filter((other) => other !== quantity);
  const choose = (quantities: string[]): void => send({ type: "choose", change: { quantities } });

  function add(): void {
    const quantity = text.trim();
    if (quantity) choose([...others(quantity).filter((other) => !summary.refused.has(other)), quantity]);
    setText("");
  }

  return (
    <section>
      <div class="row">
        <span class="field grows">
          <label for="quantity">Quantity</label>
          <input
            id="quantity"
            list="quantities"
            autocomplete="off"
            spellcheck={false}
            maxLength={500}
            placeholder="median, quantile(0.99), survival(100) or a formula"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && add()}
          />
          <button class="secondary" onClick={add}>
            Add
          </button>
        </span>
        <datalist id="quantities">
          {SUGGESTIONS.map((suggestion) => (
            <option value={suggestion} />
          ))}
        </datalist>
      </div>
      {asked.length > 0 && (
        <div class="row">
          {asked.map((quantity) => (
            <button class="chip" aria-label={`Remove ${quantity}`} onClick={() => choose(others(quantity))}>
              {unbroken(quantity)} ×
            </button>
          ))}
        </div>
      )}
      {[...summary.refused].map(([quantity, message]) => (
        <Paragraph class="error" role="alert">
          {quantity}: {message}
        </Paragraph>
      ))}
      {summary.refused.size > 0 && (
        <p class="muted sentence">
          Ask for mean, median, sd, variance, quantile(0.99) for the 99th percentile, survival(100) for the chance of
          exceeding 100, or a formula in the parameters.
        </p>
      )}
    </section>
  );
}
