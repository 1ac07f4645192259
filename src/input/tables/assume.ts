import type { Companion, ReadOptions } from "../types";
import { companionAmbiguity, companionsOf } from "./companions";
import { type Roles, rolesOf } from "./roles";
import type { Table } from "./table";

/** How a table is read once everything is decided. */
export interface Plan {
  options: ReadOptions;
  roles: Roles;
  /** Columns that seem to belong with the values, and that the options say nothing about. */
  unused: Companion[];
}

/** With `options.assume`, fills the open roles: as they were last time, else with evident columns, else by asking. */
export function planOf(table: Table, given: ReadOptions): Plan {
  const { value } = rolesOf(table, given);
  const name = table.names[value];
  const options = { ...recalled(table, name, given), ...given, column: given.column ?? (name || undefined) };
  const roles = rolesOf(table, options);
  const isOpen = ({ role }: Companion): boolean =>
    options[role] === undefined && (role === "weights" || !(options.event || options.upper));
  const unused = companionsOf(table, value, [roles.event, roles.upper, roles.weights, roles.group]).filter(isOpen);
  if (!options.assume || !unused.length) return { options, roles, unused };
  const [{ role, column, sure }] = unused;
  if (sure) return planOf(table, { ...options, [role]: column });
  throw companionAmbiguity(
    unused.filter((other) => other.role === role),
    name,
  );
}

/** Earlier choices hold only while their columns exist, and yield to new ones that they would clash with. */
function recalled({ names }: Table, name: string, given: ReadOptions): ReadOptions {
  const { weights, event, upper, group } = new Map(given.recalled).get(name) ?? {};
  const earlier = { weights, group, ...(!given.event && !given.upper && { event, upper }) };
  return Object.fromEntries(
    Object.entries(earlier).filter(([, column]) => column === "" || (column !== undefined && names.includes(column))),
  );
}
