import { matchAt } from "../source";
import type { Collector } from "../values/collector";
import { DOT, scanDecimal, scanned } from "../values/decimal";
import type { Roles } from "./roles";
import { MAYBE_SUMMARY } from "./summary";

const NEWLINE = 10;
const RETURN = 13;
const SPACE = 32;
const QUOTE = 34;
const HASH = 35;
const SLASH = 47;
const LETTERS = 65;

enum Role {
  None,
  Value,
  Weight,
  Event,
  Upper,
  Group,
}

/** Empty if the field needs a closer look. */
const groupName = (field: string): string => (field.includes('"') ? "" : field.trim());

/** The fast path through a delimited table: rows whose numbers are plain decimals, in one unit. It leaves any other row alone. */
export class PlainRows {
  /** How many rows the last call read. */
  rows = 0;
  private readonly roles: Uint8Array;
  private readonly numbers = new Float64Array(Role.Group + 1);

  constructor(
    private readonly collector: Collector,
    private readonly delimiter: number,
    width: number,
    private readonly columns: Roles,
    /** The number in the event column that marks an observed value. */
    private readonly observed: number,
    /** The code of the decimal point. */
    private readonly mark: number = DOT,
  ) {
    this.roles = new Uint8Array(width);
    [columns.value, columns.weights, columns.event, columns.upper, columns.group].forEach((column, index) => {
      if (column !== undefined) this.roles[column] = Role.Value + index;
    });
  }

  /** Reads on from `start` and returns where it stopped. Given `line`, it notes positions as lines, not offsets. */
  read(text: string, start: number, line?: number): number {
    const limit = text.lastIndexOf("\n");
    let at = start;
    this.rows = 0;
    for (let end; at < limit && (end = this.readRow(text, at, limit, line)) >= 0; at = end) this.rows++;
    return at;
  }

  /** The start of the next row, or −1 if this one is not plain. */
  private readRow(text: string, start: number, limit: number, line?: number): number {
    const { roles, numbers } = this;
    const { unit } = this.collector;
    const last = roles.length - 1;
    let at = start;
    let valueAt = start;
    let group: string | undefined;
    for (let column = 0; column <= last; column++) {
      const role = roles[column];
      if (role === Role.Value) valueAt = at;
      const isText = role === Role.None || role === Role.Group;
      let end = isText ? this.skipField(text, at, limit, column) : scanDecimal(text, at, this.mark);
      if (isText ? end < 0 : end === at) return -1;
      if (role === Role.Group) group = text.slice(at, end);
      else if (unit !== undefined && (role === Role.Value || role === Role.Upper)) {
        if (!text.startsWith(unit, end)) return -1;
        end += unit.length;
      }
      numbers[role] = scanned[0];
      let code = text.charCodeAt((at = end));
      if (column === last && code === RETURN) code = text.charCodeAt(++at);
      if (code !== (column === last ? NEWLINE : this.delimiter)) return -1;
      at += column < last && text.charCodeAt(at + 1) === SPACE ? 2 : 1;
    }
    const name = group === undefined ? undefined : groupName(group);
    if (name === "" || !this.add(line === undefined ? valueAt : line + this.rows)) return -1;
    if (name !== undefined) this.collector.groupLast(name);
    return at;
  }

  /** The end of a field that is not wanted, or −1 if the row may be a comment or a summary. */
  private skipField(text: string, start: number, limit: number, column: number): number {
    const { delimiter } = this;
    const quoted = text.charCodeAt(start) === QUOTE;
    let at = quoted ? start + 1 : start;
    let code = text.charCodeAt(at);
    if (code === HASH || code === SLASH || code === SPACE || (column < 2 && (code === delimiter || code < SPACE)))
      return -1;
    if (code >= LETTERS && text.charCodeAt(at + 1) >= LETTERS && matchAt(MAYBE_SUMMARY, text, at)) return -1;
    const stop = quoted ? QUOTE : delimiter;
    while (code !== stop && code !== NEWLINE && at < limit) code = text.charCodeAt(++at);
    if (!quoted) return at;
    return code === QUOTE ? at + 1 : -1;
  }

  private add(position: number): boolean {
    const { collector, numbers, columns } = this;
    const value = numbers[Role.Value];
    if (numbers[Role.Weight] < 0) return false;
    if (columns.event !== undefined) {
      const event = numbers[Role.Event];
      if (event !== 0 && event !== 1) return false;
      collector.pushInterval(value, event === this.observed ? value : Infinity, position);
    } else if (columns.upper !== undefined) {
      if (numbers[Role.Upper] < value) return false;
      collector.pushInterval(value, numbers[Role.Upper], position);
    } else collector.push(value, position);
    if (columns.weights !== undefined) collector.weighLast(numbers[Role.Weight]);
    return true;
  }
}
