import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { ColumnRole } from "../../extension/panel/messages";
import type { Column, Layout } from "../../input";
import type { DataSummary } from "../../worker/views/data";
import { send } from "../host";
import { GroupPicker } from "./GroupPicker";

const ROLES: Record<ColumnRole, { label: string; title: string; suits(column: Column): boolean }> = {
  column: { label: "Values", title: "The column to analyze", suits: ({ numeric }) => numeric },
  weights: { label: "Frequency", title: "How often each value occurred", suits: ({ numeric }) => numeric },
  event: { label: "Event", title: "1 if the event was seen, 0 if the value is censored", suits: ({ flags }) => flags },
  upper: { label: "Upper bound", title: "The values are then lower bounds", suits: ({ numeric }) => numeric },
  group: { label: "Split by", title: "The column that names the groups", suits: ({ repeats }) => repeats },
};

function candidates({ columns, used }: Layout, role: ColumnRole): string[] {
  const isFree = ({ name }: Column): boolean => role === "column" || name !== used.column;
  return columns
    .filter((column) => column.name === used[role] || (isFree(column) && ROLES[role].suits(column)))
    .map(({ name }) => name);
}

function RolePicker({ layout, role }: { layout: Layout; role: ColumnRole }): VNode {
  const id = useId();
  return (
    <span class="field" title={ROLES[role].title}>
      <label for={id}>{ROLES[role].label}</label>
      <select
        id={id}
        value={layout.used[role] ?? ""}
        onChange={(event) => send({ type: "chooseColumn", role, column: event.currentTarget.value })}
      >
        {role !== "column" && <option value="">None</option>}
        {candidates(layout, role).map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

/** Which column of a table, or field of a log, has which role. The rarer roles wait behind a link until they are used. */
export function Columns({ data, layout }: { data: DataSummary; layout: Layout }): VNode {
  const [expanded, setExpanded] = useState(false);
  const { used } = layout;
  const possible = (Object.keys(ROLES) as ColumnRole[]).filter(
    (role) => candidates(layout, role).length > (role === "column" ? 1 : 0),
  );
  const canSplit = candidates(layout, "group").some((name) => !Object.values(used).includes(name));
  const shown = possible.filter((role) => expanded || used[role] !== undefined || (role === "group" && canSplit));
  return (
    <div class="row columns">
      {shown.map((role) => (
        <RolePicker key={role} layout={layout} role={role} />
      ))}
      <GroupPicker data={data} />
      {shown.length < possible.length && (
        <button class="link" onClick={() => setExpanded(true)}>
          More columns
        </button>
      )}
    </div>
  );
}
