import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { formatCount } from "../../report/number";
import type { DataSummary } from "../../worker/views/data";
import { send } from "../host";

/** Which group the panel analyses. */
export function GroupPicker({ data: { groups, group } }: { data: DataSummary }): VNode | null {
  const id = useId();
  if (!groups) return null;
  return (
    <span class="field">
      <label for={id}>Group</label>
      <select
        id={id}
        value={group ?? ""}
        onChange={(event) => send({ type: "choose", change: { group: event.currentTarget.value } })}
      >
        <option value="">All</option>
        {groups.map(({ name, n }) => (
          <option key={name} value={name}>
            {name} (n = {formatCount(n)})
          </option>
        ))}
      </select>
    </span>
  );
}
