import { Refusal } from "../refusal";
import type { Layout, Part, Place, Reading, Span } from "./types";
import type { Collector } from "./values/collector";

/** What a reader found, with positions in the text that it was given. */
export interface Found {
  collector: Collector;
  name?: string;
  span?: Span;
  layout?: Layout;
}

/** Turns a reader's position into a place in the user's document. */
export type Locate = (position: number) => Place;

/** For the text made of these parts, joined by line breaks. */
export function locator(parts: Part[]): Locate {
  return (joined) => {
    const { text, start, position } = partAt(parts, joined);
    const lines = countLines(text, 0, position);
    const column = lines ? position - lineStart(text, position) : start.column + position;
    return { line: start.line + lines, column, offset: start.offset + position };
  };
}

/** The document's offset of a position in the joined parts. Unlike a whole place, it takes no counting of lines. */
export function offsetIn(parts: Part[], joined: number): number {
  const { start, position } = partAt(parts, joined);
  return start.offset + position;
}

function partAt(parts: Part[], joined: number): Required<Part> & { position: number } {
  let index = 0;
  let position = joined;
  for (; index < parts.length - 1 && position > parts[index].text.length; index++)
    position -= parts[index].text.length + 1;
  const { text, start = { line: index, column: 0, offset: joined - position } } = parts[index];
  return { text, start, position };
}

/** Runs a reader, and says in the user's terms where its values or its refusal are. */
export function located<T>(locate: Locate, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal && error.detail.offset !== undefined) {
      const { line, column, offset } = locate(error.detail.offset);
      error.message = `Line ${line + 1}${column === undefined ? "" : `, column ${column + 1}`}: ${error.message}`;
      error.detail.offset = offset;
    }
    throw error;
  }
}

export function toReading({ collector, name, span, layout }: Found, locate: Locate): Reading {
  collector.check();
  return {
    sample: collector.sample(),
    name,
    unit: collector.unit,
    missing: collector.missing,
    skipped: collector.skipped(),
    range: span,
    groups: collector.groups(),
    layout,
    placeOf: (index) => locate(collector.positionOf(index)),
  };
}

export function countLines(text: string, start: number, end: number): number {
  const part = text.slice(start, end);
  let lines = 0;
  for (let at = part.indexOf("\n"); at >= 0; at = part.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** The start of the line at `offset`, looking back no further than `reach`. */
export function lineStart(text: string, offset: number, reach = Infinity): number {
  const from = Math.max(0, offset - reach);
  return from + text.slice(from, offset).lastIndexOf("\n") + 1;
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

/** Matches a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Spaces in place of the text, so that what follows keeps its offsets. */
export function blank(text: string): string {
  return text.includes("\n") ? text.replace(/[^\n]/g, " ") : " ".repeat(text.length);
}
