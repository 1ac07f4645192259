import type { VNode } from "preact";
import { formatEstimate, formatLevel } from "../../report/number";
import { fixedNote, regionNote } from "../../report/sentences";
import { estimatesOf, ownCutoff } from "../../report/text";
import { Table } from "../controls/Table";
import { useFit } from "../hooks";

export function Estimates(): VNode {
  const { fit, labels } = useFit().summary;
  const estimates = estimatesOf(fit);
  const notes = [...estimates.map((estimate) => regionNote(...estimate)), fixedNote(fit)].filter(Boolean);
  return (
    <section>
      <Table
        label="Estimates"
        columns={["Estimate", `${formatLevel(fit.level)} likelihood interval`]}
        rows={estimates.map(([name, estimate]) => {
          const text = formatEstimate(estimate, { unit: labels.units?.[name] });
          const cutoff = ownCutoff(estimate, fit);
          return [
            name,
            <strong>{text.estimate}</strong>,
            <span class="wraps">
              {text.region} {cutoff && <span class="muted">({cutoff})</span>}
            </span>,
          ];
        })}
      />
      {notes.length > 0 && <p class="muted">{notes.join(" ")}</p>}
    </section>
  );
}
