import type { VNode } from "preact";
import type { PanelState } from "../../extension/panel/messages";
import { formatCount } from "../../report/number";
import { readAs } from "../../report/reading";
import type { DataSummary } from "../../worker/views/data";
import { send } from "../host";
import { Columns } from "./Columns";
import { GroupPicker } from "./GroupPicker";

interface Props extends Required<Pick<PanelState, "source" | "pinned">> {
  data?: DataSummary;
  settled: PanelState["settled"];
  canCopy: boolean;
}

function facts(data: DataSummary, settled: Props["settled"]): string[] {
  const { n, censored, leftOut, unit } = data;
  return [
    `n = ${formatCount(n)}`,
    censored ? `${formatCount(censored)} censored` : "",
    unit ? `in ${unit}` : "",
    ...readAs(data, settled),
    ...leftOut,
  ];
}

/** What was read, and from where. */
export function Header({ source, data, settled, pinned, canCopy }: Props): VNode {
  const title = data?.name ?? source.label;
  const details = [data?.name ? source.label : "", ...(data ? facts(data, settled) : [])];
  return (
    <header>
      <h1>
        {source.canReveal ? (
          <button class="link" title="Go to the data" onClick={() => send({ type: "reveal", what: "source" })}>
            {title}
          </button>
        ) : (
          title
        )}
      </h1>
      <div class="buttons">
        <button
          class="quiet"
          title="Copy the result as text"
          disabled={!canCopy}
          onClick={() => send({ type: "copy" })}
        >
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
      </div>
      <p class="muted">
        {details.filter(Boolean).join(" · ")}
        {source.canReset && (
          <>
            {" · "}
            <button
              class="link"
              title="Forget how you chose to read these data"
              onClick={() => send({ type: "readAfresh" })}
            >
              Choose again
            </button>
          </>
        )}
      </p>
      {data?.layout && <Columns data={data} layout={data.layout} />}
      {data?.groups && !data.layout && (
        <div class="row columns">
          <GroupPicker data={data} />
        </div>
      )}
    </header>
  );
}
