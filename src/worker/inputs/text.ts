import {
  type Excerpt,
  type Part,
  type Place,
  type ReadOptions,
  type Reading,
  readAt,
  readColumnAt,
  readNumbersLike,
  readSelection,
} from "../../input";
import { Refusal } from "../../refusal";
import { lastOf } from "../lastOf";

interface TextInput {
  /** A Blob crosses to the worker without being copied, so that no size of text blocks the host. */
  text: Blob;
  language: string;
  options: ReadOptions;
}

export interface SelectionInput extends TextInput {
  kind: "selection";
  /** In order. `text` begins where the first begins, and holds them all. */
  parts: { start: Required<Place>; length: number }[];
}

/** The data around a position in a document. */
export interface CursorInput extends Omit<TextInput, "text"> {
  kind: "cursor";
  /** A short text crosses faster as a string. */
  text: Blob | string;
  /** Present if `text` is not the whole document. */
  excerpt?: Excerpt;
  /** Comes with a Blob. Inputs with the same revision have the same text. */
  revision?: number;
  /** In `text`. */
  offset: number;
  /** The column of a table, or the field of a log, that has the position. Otherwise what a hover reads there. */
  reads?: "column" | "field";
}

export async function partsOf({ text, parts }: SelectionInput): Promise<Part[]> {
  const whole = await text.text();
  return parts.map(({ start, length }) => {
    const from = start.offset - parts[0].start.offset;
    return { text: whole.slice(from, from + length), start };
  });
}

export async function readSelectionInput(input: SelectionInput): Promise<Reading> {
  return readSelection(await partsOf(input), input.language, input.options);
}

/** There is nothing that looks like data, as opposed to data that cannot be read. */
export class NoData extends Refusal {}

/** Hovers come one after another in the same document, which is decoded once. */
const lastText = lastOf<Promise<string>>();

export async function readCursorInput(input: CursorInput): Promise<Reading> {
  const { text, excerpt, revision, offset, reads, language, options } = input;
  const whole = typeof text === "string" ? text : await lastText(revision, () => text.text());
  if (reads === "column") return readColumnAt(whole, offset, language, options);
  if (reads === "field") return readNumbersLike(whole, offset, language, options);
  const reading = readAt(whole, offset, language, options, excerpt);
  if (!reading) throw new NoData("There are no numbers at the cursor. Select some, or put the cursor in an array.");
  return reading;
}
