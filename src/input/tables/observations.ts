import { Refusal } from "../../refusal";
import type { CommaMeaning, ReadOptions } from "../types";
import { type Cell, isMissing, isNumber, parseCell, whyNoNumber } from "../values/cell";
import { Collector } from "../values/collector";
import { commaAmbiguity, commaMeanings, pointAmbiguity, refuseDoubtfulPoint } from "../values/comma";
import { quote, truncated } from "../words";
import { eventRule, type EventRule } from "./events";
import { normalName, textsOf } from "./header";
import type { Roles } from "./roles";
import { cellsOf, type Row, type Table } from "./table";

export const NUMBER_ROLES = ["value", "upper", "weights"] as const;
export const TEXT_ROLES = ["event", "group", "only"] as const;

/** What a row has in the column of each role. */
export type Entry = Record<(typeof NUMBER_ROLES)[number], Cell> & Record<(typeof TEXT_ROLES)[number], string>;

/** The role whose cell is wrong, and the rest of a sentence about it. */
type Fault = [role: keyof Entry, problem: string];

/** Turns the rows of a table into observations. */
export class Observations {
  readonly collector = new Collector();
  /** What a comma means in each numeric column that is read, where that is known. */
  readonly commas = new Map<number, CommaMeaning | undefined>();
  private readonly observed?: (text: string) => ReturnType<EventRule> | "missing";
  private readonly keeps: (text: string) => boolean;
  private readonly notKept: string;

  constructor(
    private readonly table: Table,
    private readonly roles: Roles,
    options: ReadOptions,
  ) {
    for (const column of NUMBER_ROLES.flatMap((role) => roles[role] ?? []))
      this.commas.set(column, options.comma ?? commaOf(table, column));
    if (roles.event !== undefined) {
      const rule = eventRule(table.names[roles.event], cellsOf(table.sample, roles.event), options);
      this.observed = remembered((text) => (isMissing(text) ? "missing" : rule(text)));
    }
    const kept = normalName(options.only?.replace(/^[^=]*=/, "") ?? "");
    this.keeps = remembered((text) => normalName(text) === kept);
    this.notKept = `row(s) without ${options.only}`;
  }

  /** Returns the entry that was recorded, or "filtered" if the row is not among those asked for and was left unread. */
  add(row: Row): Entry | undefined | "filtered" {
    const { roles } = this;
    if (this.table.kind === "log" && !row.fields[roles.value]) return void this.record(undefined, row.start);
    const [event, group, only] = TEXT_ROLES.map((role) => row.fields[roles[role] ?? -1]?.text ?? "");
    if (this.filtersOut(only)) return "filtered";
    const [value, upper, weights] = NUMBER_ROLES.map((role) => this.cell(row, roles[role]));
    const entry = { value, upper, weights, event, group, only };
    const fault = this.record(entry, row.fields[roles.value]?.at ?? row.start);
    return fault ? this.refuse(row, roles[fault[0]]!, fault[1]) : entry;
  }

  /** Adds the entry to the sample, or counts it as left out, unless it is at fault. */
  record(entry: Entry | undefined, position: number): Fault | undefined {
    const { collector, roles } = this;
    if (!entry) return void collector.skip("line(s) without this field");
    if (this.filtersOut(entry.only)) return undefined;
    const { bound } = entry.value;
    const hasUpper = roles.upper !== undefined;
    const value = collector.inUnit(entry.value);
    if (typeof value === "string") return ["value", value];
    const upper = hasUpper ? collector.inUnit(entry.upper) : value;
    if (typeof upper === "string") return ["upper", upper];
    const weight = roles.weights === undefined ? 1 : frequencyIn(entry.weights);
    if (weight < 0) return ["weights", "is not a frequency"];
    if (!hasUpper && Math.abs(value) === Infinity) return ["value", "is infinite"];
    if (value > upper) return ["value", "is above its upper bound"];
    const observed = this.observed ? this.observed(entry.event) : true;
    if (!(Number.isFinite(value) || Number.isFinite(upper)) || Number.isNaN(weight) || observed === "missing")
      return void collector.missing++;
    if (observed === undefined)
      return ["event", "does not say whether the event was seen. Use 1 if it was and 0 if not"];

    if (hasUpper && !(bound && (value === upper || Number.isNaN(upper))))
      collector.pushInterval(Number.isNaN(value) ? -Infinity : value, Number.isNaN(upper) ? Infinity : upper, position);
    else if (observed) collector.pushCell(value, bound, position);
    else if (bound === "<" || bound === "≤") return ["value", "is marked as right-censored too"];
    else collector.pushInterval(value, Infinity, position);
    if (roles.weights !== undefined) collector.weighLast(weight);
    if (roles.group !== undefined) collector.groupLast(entry.group || "(none)");
    return undefined;
  }

  /** Whether the row is among those asked for. */
  wants({ fields }: Row): boolean {
    return this.roles.only === undefined || this.keeps(fields[this.roles.only]?.text ?? "");
  }

  private filtersOut(text: string): boolean {
    if (this.roles.only === undefined || this.keeps(text)) return false;
    this.collector.skip(this.notKept);
    return true;
  }

  private cell(row: Row, column: number | undefined): Cell {
    const field = row.fields[column ?? -1];
    if (column === undefined || !field) return { value: NaN, unit: undefined, bound: undefined };
    const { text, at } = field;
    const comma = this.commas.get(column);
    const cell = parseCell(text, comma);
    if (cell) return cell;
    if (/^(?:\.{2,3}|…)$/.test(text)) throw new Refusal(truncated(text), { offset: at });
    if (!isNumber(text)) this.refuse(row, column, whyNoNumber(text));
    const meanings = commaMeanings([...cellsOf(this.table.sample, column), text]);
    if (comma || !meanings.length) this.refuse(row, column, "does not use points and commas as the other values do");
    if (!text.includes(",")) throw pointAmbiguity(text, at);
    if (meanings.length > 1 || meanings[0] === "decimal") throw commaAmbiguity(text, at, meanings);
    return parseCell(text, "thousands")!;
  }

  private refuse(row: Row, column: number, problem: string): never {
    const { text, at } = row.fields[column]!;
    throw new Refusal(`${quote(text)} in ${quote(this.table.names[column] || "1")} ${problem}.`, { offset: at });
  }
}

/** Negative if the cell can be none. */
function frequencyIn({ value, unit, bound }: Cell): number {
  return value === Infinity || unit || bound ? -1 : value;
}

const MOST_REMEMBERED = 1000;

/** A column of labels repeats a few of them. */
function remembered<Answer>(ask: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    const answer = ask(text);
    if (answers.size < MOST_REMEMBERED) answers.set(text, answer);
    return answer;
  };
}

/** What the column's own cells say of the comma, or failing that the rest of the table. */
function commaOf({ sample, delimiter, kind }: Table, column: number): CommaMeaning | undefined {
  const cells = cellsOf(sample, column);
  const own = commaMeanings(cells);
  const hasCommas = cells.some((cell) => cell.includes(","));
  if (own.length < 2) return hasCommas || (own[0] === "decimal" && delimiter === ";") ? own[0] : undefined;
  const dotted = cells.find((cell) => cell.includes("."));
  if (!hasCommas && !dotted && delimiter !== ";") return undefined;
  const shared = commaMeanings(sample.flatMap(textsOf).filter((text) => /^-?[\d.,]+$/.test(text)));
  if (shared.length === 1) return shared[0];
  // Spreadsheets separate by semicolons where the comma is the decimal point, and there 30.000 is thirty thousand.
  if (delimiter === ";" && hasCommas) return "decimal";
  if (delimiter === ";" && dotted) throw pointAmbiguity(dotted);
  if (kind === "grid") refuseDoubtfulPoint(cells);
  return undefined;
}
