import { group } from "d3-array";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { RANKING_HEADER } from "../../report/ranking";
import type { ViewValue } from "../../worker/views";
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
      <div class="scrolls" tabIndex={0}>
        <table class="ranking" aria-label="Ranking">
          <thead>
            <tr>
              {RANKING_HEADER.map((head) => (
                <th scope="col">{head}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {shown.map(({ id, label, figures, tied, ineligible }) => (
              <tr key={id} aria-current={id === current} title={ineligible} onClick={() => choose(id)}>
                <th scope="row">
                  <button class="link">{label}</button>
                </th>
                {figures.map((figure) => (
                  <td>{figure}</td>
                ))}
                <td class="muted">
                  {id === rows[0].id ? "default" : ineligible ? "not eligible" : tied ? "fits as well" : ""}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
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
