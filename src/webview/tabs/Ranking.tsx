import { group } from "d3-array";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RANKING_HEADER, standingOf } from "../../report/ranking";
import type { ViewValue } from "../../worker/views";
import { Table } from "../controls/Table";
import { useFit, useView } from "../hooks";
import { send } from "../host";

const SHOWN = 6;

const choose = (model: string | undefined): void => send({ type: "chooseModel", model });

/** The models that share each reason, since one zero or one fraction rules out many. */
function Reasons({ models }: { models: { label: string; reason: string }[] }): VNode | null {
  if (models.length === 0) return null;
  return (
    <details class="fold">
      <summary>Why others are left out or not eligible</summary>
      <dl>
        {Array.from(
          group(models, ({ reason }) => reason),
          ([reason, same]) => (
            <>
              <dt>{same.map(({ label }) => label).join(", ")}</dt>
              <dd class="muted">{reason}</dd>
            </>
          ),
        )}
      </dl>
    </details>
  );
}

/** Every model that can take the data, best first. A click on a row chooses its model. */
export function Ranking({ ranking: { rows, excluded } }: { ranking: ViewValue<"ranking"> }): VNode {
  const { model: current } = useFit().summary.fit;
  const other = useView("otherKind", {}).value;
  const [all, setAll] = useState(false);
  const shown = rows.filter(({ id }, place) => all || place < SHOWN || id === current);
  const reasons = [
    ...rows.flatMap(({ label, ineligible }) => (ineligible ? [{ label, reason: ineligible }] : [])),
    ...excluded,
    ...(other?.reason ? [{ label: `Models of ${other.kind}`, reason: other.reason }] : []),
  ];
  return (
    <section>
      <Table
        label="Ranking"
        class="ranking"
        corner={RANKING_HEADER[0]}
        columns={[...RANKING_HEADER.slice(1), ""]}
        rows={shown.map(({ id, label, figures, tied, ineligible }) => [
          <button class="link">{label}</button>,
          ...figures,
          <span class="muted">{standingOf({ tied, ineligible }, id === rows[0].id)}</span>,
        ])}
        rowProps={(row) => {
          const { id, ineligible } = shown[row];
          return { key: id, "aria-current": id === current, title: ineligible, onClick: () => choose(id) };
        }}
      />
      <div class="row">
        {(all || shown.length < rows.length) && (
          <button class="link" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? "Show fewer" : `Show all ${rows.length}`}
          </button>
        )}
        {other && !other.reason && (
          <button class="link" onClick={() => choose(other.model)}>
            Treat as {other.kind}
          </button>
        )}
      </div>
      <Reasons models={reasons} />
    </section>
  );
}
