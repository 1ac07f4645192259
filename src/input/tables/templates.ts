// The fast path through any table: a row that was read in full is a template for the rows that are written like it.
import { COMMA, DOT } from "../characters";
import { countLines } from "../source";
import type { Cell } from "../values/cell";
import { scanDecimal, scanned } from "../values/decimal";
import { type Entry, NUMBER_ROLES, type Observations, TEXT_ROLES } from "./observations";
import { literally } from "./pattern";
import type { Roles } from "./roles";
import type { Row, Table } from "./table";

const MOST_TEMPLATES = 64;
/** After the first rows that fit no template, only one in this many is learnt from. */
const ROWS_PER_LESSON = 50;

/** Text as it stands, which is quicker to compare, or a sticky pattern. */
type Matcher = string | RegExp;

/** What comes before a cell, and the cell: a decimal with this mark, or the text for a role. */
interface Step {
  before: Matcher;
  number: Cell | undefined;
  mark: number;
  role: (typeof TEXT_ROLES)[number] | undefined;
  words: Matcher;
}

interface Template {
  steps: Step[];
  end: Matcher;
  /** The steps write into it, and the rest stays as it was. A line of a log may have none. */
  entry: Entry | undefined;
  isLoneValue: boolean;
  /** The line breaks in the row, and those before its value. */
  lines: number;
  linesToValue: number;
}

export class Templates {
  /** How many lines the last call of `read` passed. */
  lines = 0;
  /** The most used come first. */
  private readonly templates: Template[] = [];
  private readonly learnt = new Set<string>();
  private misses = 0;
  private readonly columns: number[];

  constructor(
    private readonly table: Table,
    private readonly roles: Roles,
    private readonly observations: Observations,
  ) {
    this.columns = [...NUMBER_ROLES, ...TEXT_ROLES].flatMap((role) => roles[role] ?? []).sort((a, b) => a - b);
  }

  /** Reads the rows that start before `limit`, and returns where it stopped. Given `line`, positions are lines. */
  read(text: string, start: number, limit: number, line?: number): number {
    const { templates } = this;
    let at = start;
    this.lines = 0;
    for (let index = 0; at < limit && index < templates.length;) {
      const template = templates[index];
      const end = this.readRow(template, text, at, line);
      if (end < 0) index++;
      else {
        if (index) {
          templates[index] = templates[index - 1];
          templates[index - 1] = template;
        }
        this.lines += template.lines;
        at = end;
        index = 0;
      }
    }
    return at;
  }

  /** The end of the row, or −1 if it does not fit or is at fault. */
  private readRow(template: Template, text: string, start: number, line?: number): number {
    const { steps, end, entry, linesToValue, isLoneValue } = template;
    let at = start;
    let valueAt = start;
    for (let i = 0; i < steps.length; i++) {
      const { before, number, mark, role, words } = steps[i];
      const from = endOf(before, text, at);
      if (from < 0) return -1;
      if (number) {
        if ((at = scanDecimal(text, from, mark)) === from) return -1;
        number.value = scanned[0];
        if (number === entry!.value) valueAt = from;
      } else {
        if ((at = endOf(words, text, from)) < 0) return -1;
        entry![role!] = text.slice(from, at).trim();
      }
    }
    at = endOf(end, text, at);
    const position = line === undefined ? valueAt : line + this.lines + linesToValue;
    if (at < 0) return -1;
    // A lone value in the sample's unit, which is the commonest row by far, needs no checks.
    const { collector } = this.observations;
    if (!isLoneValue || entry!.value.unit !== collector.unit)
      return this.observations.record(entry, position) ? -1 : at;
    collector.push(scanned[0], position);
    return at;
  }

  /** Takes the row at `start`, which was recorded as this entry, as a template. */
  learn(text: string, start: number, entry: Entry | undefined): void {
    const isDue = ++this.misses < MOST_TEMPLATES * 2 || this.misses % ROWS_PER_LESSON === 0;
    if (!isDue || this.templates.length >= MOST_TEMPLATES || new Set(this.columns).size < this.columns.length) return;
    const row = this.table.rowAt(text, start)!;
    const template = row.end <= text.length ? this.templateOf(text, row, entry) : undefined;
    if (!template) return;
    const key = [...template.steps.flatMap(({ before, words }) => [before, words]), template.end].join("\0");
    if (!this.learnt.has(key)) this.templates.push(template);
    this.learnt.add(key);
  }

  private templateOf(text: string, row: Row, entry: Entry | undefined): Template | undefined {
    const { table, roles, observations } = this;
    const lines = countLines(text, row.start, row.end);
    // The pattern of a grid shows neither a cell that has slipped nor a line break in quotes.
    if (table.kind === "grid" && (row.fields.length !== table.names.length || lines > 1)) return undefined;
    const parts = table.patternOf(text, row, entry ? this.columns : []);
    if (!parts) return undefined;
    const steps: Step[] = [];
    let source = "";
    for (const part of parts) {
      if (typeof part === "string") {
        source += part;
        continue;
      }
      const { text: written, at } = row.fields[part.column]!;
      const numberRole = NUMBER_ROLES.find((role) => roles[role] === part.column);
      const number = numberRole && entry![numberRole];
      const mark = observations.commas.get(part.column) === "decimal" ? COMMA : DOT;
      const suffix = number ? written.slice(scanDecimal(written, 0, mark)) : "";
      if (!text.startsWith(written, at)) return undefined;
      if (number && (Number.isNaN(number.value) || !/\d/.test(written))) source += literally(written);
      else if (number && suffix.replace(/\+$/, "").trim() !== (number.unit ?? "")) return undefined;
      else {
        const role = TEXT_ROLES.find((name) => roles[name] === part.column);
        steps.push({ before: matcher(source), number, mark, role, words: matcher(part.pattern) });
        source = literally(suffix);
      }
    }
    const linesToValue = countLines(text, row.start, row.fields[roles.value]?.at ?? row.start);
    const isLoneValue = this.columns.length === 1 && steps.length === 1 && !entry!.value.bound;
    return { steps, end: matcher(source), entry, isLoneValue, lines, linesToValue };
  }
}

function matcher(source: string): Matcher {
  return source === literally(source) ? source : new RegExp(source, "y");
}

/** Where a match at this offset ends, or −1. */
function endOf(matcher: Matcher, text: string, at: number): number {
  if (typeof matcher !== "string") {
    matcher.lastIndex = at;
    return matcher.test(text) ? matcher.lastIndex : -1;
  }
  for (let i = 0; i < matcher.length; i++) if (text.charCodeAt(at + i) !== matcher.charCodeAt(i)) return -1;
  return at + matcher.length;
}
