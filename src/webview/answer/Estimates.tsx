import type { VNode } from "preact";
import { formatLevel } from "../../report/number";
import { fixedNote, regionNote } from "../../report/sentences";
import { estimatesOf } from "../../report/text";
import { type Answer, type AnswerRow, answerRows } from "../../report/verdict";
import { Table } from "../controls/Table";

export const answerCells = ({ name, estimate, region, note, secondary }: AnswerRow): [string, VNode, VNode] => [
  name,
  secondary ? <span class="muted">{estimate}</span> : <strong>{estimate}</strong>,
  <span class={secondary ? "wraps muted" : "wraps"}>
    {region} {note && <span class="muted">({note})</span>}
  </span>,
];

export function Estimates({ answer }: { answer: Answer }): VNode {
  const { fit } = answer;
  const notes = [...estimatesOf(fit).map((estimate) => regionNote(...estimate)), fixedNote(fit)].filter(Boolean);
  return (
    <section>
      <Table
        label="Estimates"
        columns={["Estimate", `${formatLevel(fit.level)} likelihood interval`]}
        rows={answerRows(answer).map(answerCells)}
      />
      {notes.length > 0 && <p class="muted">{notes.join(" ")}</p>}
    </section>
  );
}
