import type { Field } from "./table";

/** Lines with ids in letters have as many shapes as lines, and memory for them is wasted. */
const MOST_SHAPES = 5000;
const ZERO = 48;

/** The character at an offset, with every digit counted as 0. */
function shapeAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return code > ZERO && code <= ZERO + 9 ? ZERO : code;
}

function hashOf(text: string, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + shapeAt(text, at)) | 0;
  // A small integer is the quickest key.
  return hash & 0x3fffffff;
}

interface Shape {
  codes: Uint16Array;
  fields: { column: number; from: number; length: number }[];
}

/** Lines of a log that differ only in their digits have their fields in the same places, so each shape is parsed once. */
export class LineShapes {
  private readonly known = new Map<number, Shape>();

  /** The fields of the line between two offsets, if one of its shape was learnt. */
  fieldsOf(text: string, start: number, end: number): Field[] | undefined {
    const shape = this.known.get(hashOf(text, start, end));
    if (shape?.codes.length !== end - start) return undefined;
    for (let at = start; at < end; at++) if (shapeAt(text, at) !== shape.codes[at - start]) return undefined;
    const fields: Field[] = [];
    for (const { column, from, length } of shape.fields)
      fields[column] = { text: text.slice(start + from, start + from + length), at: start + from };
    return fields;
  }

  learn(text: string, start: number, end: number, fields: Field[]): void {
    if (this.known.size >= MOST_SHAPES || end - start > 1000) return;
    if (!fields.every((field) => text.startsWith(field.text, field.at))) return;
    this.known.set(hashOf(text, start, end), {
      codes: new Uint16Array(end - start).map((_, i) => shapeAt(text, start + i)),
      fields: fields.flatMap((field, column) => ({ column, from: field.at - start, length: field.text.length })),
    });
  }
}
