import { Refusal } from "../../refusal";
import { Ambiguity } from "../ambiguity";
import { matrixChoices } from "../lists/matrix";
import type { Choice, Column, Layout, ReadOptions } from "../types";
import { parseLoosely, whyNoNumber } from "../values/cell";
import { quote } from "../words";
import { companionsOf } from "./companions";
import { normalName, textsOf } from "./header";
import { ANY } from "./log-line";
import { cellsOf, columnsOf, type Table } from "./table";

/** Indices of the columns that the options name. */
export interface Roles {
  value: number;
  weights?: number;
  event?: number;
  upper?: number;
  group?: number;
  only?: number;
}

const MOST_LISTED = 40;

export function rolesOf(table: Table, options: ReadOptions): Roles {
  const find = (name?: string): number | undefined => (name ? findColumn(table, name) : undefined);
  if (options.event && options.upper)
    throw new Refusal("Choose either an event column or a column of upper bounds, not both.");
  const filtered = /^[^=]*(?==)/.exec(options.only ?? "")?.[0];
  if (options.only !== undefined && !filtered)
    throw new Refusal(`${quote(options.only)} should have the form name=value.`);
  const others = {
    weights: find(options.weights),
    event: find(options.event),
    upper: find(options.upper),
    group: find(options.group),
    only: find(filtered),
  };
  const value = find(options.column) ?? soleColumn(table, Object.values(others), options);
  if ([others.weights, others.event].includes(value))
    throw new Refusal(`The column ${quote(table.names[value])} holds the values, and cannot have another role too.`);
  return { value, ...others };
}

export function namesOf({ names }: Table, { value, weights, event, upper, group }: Roles): Layout["used"] {
  const name = (column?: number): string | undefined => (column === undefined ? undefined : names[column]);
  return { column: names[value], weights: name(weights), event: name(event), upper: name(upper), group: name(group) };
}

function findColumn(table: Table, name: string): number {
  const { names } = table;
  const wanted = normalName(name);
  const tests = [
    (other: string) => other === name,
    (other: string) => normalName(other) === wanted,
    // "hours" finds "Hours (h)", and "temp" finds "rig.temp".
    (other: string) => normalName(other.replace(/[([][^([]*[)\]]$/, "")) === wanted,
    (other: string) => table.kind === "records" && normalName(other).endsWith(`.${wanted}`),
  ];
  for (const test of tests) {
    const matches = names.filter((other) => other && test(other));
    if (matches.length === 1) return names.indexOf(matches[0]);
    if (matches.length) throw new Refusal(`${quote(name)} may mean ${listed(matches)}. Give the full name.`);
  }
  if (/^[1-9]\d*$/.test(wanted) && Number(wanted) <= names.length) return Number(wanted) - 1;
  throw new Refusal(`There is no column ${quote(name)}. The columns are ${listed(names.filter(Boolean))}.`);
}

/** The only numeric column that has no other role. In a log, the only usual field with a unit. */
function soleColumn(table: Table, taken: (number | undefined)[], { assume }: ReadOptions): number {
  const { names, kind, header, sample } = table;
  const takenNames = taken.map((column) => names[column ?? -1]);
  const numeric = columnsOf(table).filter((column) => column.numeric && !takenNames.includes(column.name));
  const candidates =
    kind === "log" ? likelyFields(table, numeric) : assume ? withoutCompanions(table, numeric) : numeric;
  if (candidates.length === 1) return names.indexOf(candidates[0].name);
  if (names.length === 1) return 0;
  if (!numeric.length) {
    const nearly = sample.flatMap(textsOf).findLast((text) => /\d/.test(text));
    const example = nearly === undefined ? "" : `: ${quote(nearly)} ${whyNoNumber(nearly)}`;
    throw new Refusal(`No column holds numbers${example}. The columns are ${listed(names.filter(Boolean))}.`);
  }
  const choices = numeric
    .slice(0, MOST_LISTED * 25)
    .map(({ name, preview }): Choice => ({ label: name, detail: preview.join(", "), options: { column: name } }));
  if (kind === "grid" && !header && numeric.length === names.length) {
    const others = matrixChoices(sample.length, 0);
    throw new Ambiguity(`These rows have ${names.length} columns and no header.`, [...choices, ...others]);
  }
  const what = kind === "log" ? "fields" : "columns";
  throw new Ambiguity(`Several ${what} hold numbers: ${listed(numeric.map(({ name }) => name))}.`, choices);
}

/** Leaves out the evident events or upper bounds of another column. A wide table has too many columns for that to settle anything. */
function withoutCompanions(table: Table, numeric: Column[]): Column[] {
  if (numeric.length > 2) return numeric;
  const companions = numeric.flatMap(({ name }) => companionsOf(table, table.names.indexOf(name)));
  return numeric.filter(
    ({ name }) => !companions.some(({ role, column, sure }) => sure && role !== "weights" && column === name),
  );
}

function likelyFields({ names, sample }: Table, numeric: Column[]): Column[] {
  const share = ({ name }: Column): number => cellsOf(sample, names.indexOf(name)).length / sample.length;
  const isCounter = ({ preview }: Column): boolean =>
    preview.length > 2 && preview.every((cell, i) => Number(cell) === Number(preview[0]) + i);
  const usual = numeric.filter((column) => share(column) >= 0.5 && !isCounter(column));
  // A field that never varies, such as the "64 bytes" of ping, is not what was measured.
  const measured = usual.filter(({ preview }) => parseLoosely(preview[0])?.unit && new Set(preview).size > 1);
  const labelled = measured.filter(({ name }) => !name.startsWith(ANY));
  const general = measured.filter(({ name }) => name.startsWith(ANY));
  const covers =
    labelled.length > 1 || general.every((any) => labelled.some((field) => share(field) >= 0.8 * share(any)));
  if (!measured.length) return usual.length ? usual : numeric;
  return covers ? labelled : measured;
}

function listed(names: string[]): string {
  return names.slice(0, MOST_LISTED).map(quote).join(", ") + (names.length > MOST_LISTED ? " and more" : "");
}
