import type { VNode } from "preact";
import { formatLevel } from "../../report/number";
import { fixedNote, regionNote } from "../../report/sentences";
import { estimatesOf } from "../../report/text";
import { type Answer, type AnswerRow, DOUBTED, answerRows } from "../../report/verdict";
import { Paragraph } from "../controls/Paragraph";
import { Steady } from "../controls/Steady";
import { Table } from "../controls/Table";

export const answerCells = ({
  name,
  estimate,
  region,
  note,
  secondary,
  canBeDoubted,
}: AnswerRow): [string, VNode, VNode] => [
  name,
  secondary ? <span class="muted">{estimate}</span> : <strong>{estimate}</strong>,
  <span class={secondary ? "wraps muted" : "wraps"}>
    <Steady or={canBeDoubted ? [`${region} (${DOUBTED})`] : []}>
      {region} {note && <span class="muted">({note})</span>}
    </Steady>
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
      {notes.length > 0 && <Paragraph class="muted">{notes.join(" ")}</Paragraph>}
    </section>
  );
}
