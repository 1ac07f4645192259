import type { VNode } from "preact";
import type { PanelState } from "../../extension/panel/messages";
import { formatCount } from "../../report/number";
import type { DataSummary } from "../../worker/views/data";
import { send } from "../host";
import { GroupPicker } from "./GroupPicker";

interface Props extends Required<Pick<PanelState, "source" | "pinned">> {
  data?: DataSummary;
  canCopy: boolean;
}

function facts({ n, censored, leftOut, unit }: DataSummary): string[] {
  return [
    `n = ${formatCount(n)}`,
    censored ? `${formatCount(censored)} censored` : "",
    unit ? `in ${unit}` : "",
    ...leftOut,
  ];
}

/** What was read, and from where. */
export function Header({ source, data, pinned, canCopy }: Props): VNode {
  const title = data?.name ?? source.label;
  const details = [data?.name ? source.label : "", ...(data ? facts(data) : [])];
  return (
    <header>
      <div>
        <h1>
          {source.canReveal ? (
            <button class="link" title="Go to the data" onClick={() => send({ type: "reveal", what: "source" })}>
              {title}
            </button>
          ) : (
            title
          )}
        </h1>
        <p class="muted">{details.filter(Boolean).join(" · ")}</p>
        {data && <GroupPicker data={data} />}
      </div>
      <button class="quiet" title="Copy the result as text" disabled={!canCopy} onClick={() => send({ type: "copy" })}>
        Copy
      </button>
      <button
        class="quiet"
        title="Copy in another form, save a report, or generate code"
        disabled={!canCopy}
        onClick={() => send({ type: "export" })}
      >
        Export…
      </button>
      <button
        class="quiet"
        title={pinned ? "Follow the selection again" : "Keep these data when the selection changes"}
        aria-pressed={pinned}
        onClick={() => send({ type: "pin", pinned: !pinned })}
      >
        {pinned ? "Pinned" : "Pin"}
      </button>
    </header>
  );
}
