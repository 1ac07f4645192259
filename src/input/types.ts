import type { Sample } from "../engine/sample";

/** Offsets in UTF-16 code units; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Lines and columns count from 0, as in VS Code. In a streamed file only the line is known. */
export interface Place {
  line: number;
  column?: number;
  offset?: number;
}

/** One selection: its text, and where that starts in the document. */
export interface Part {
  text: string;
  start?: Required<Place>;
}

export type CommaMeaning = "decimal" | "thousands" | "separator";

/** The columns that go with the values. An empty name says that there is none. */
export type ColumnRoles = Pick<ReadOptions, "weights" | "event" | "upper" | "group">;

/** A column that seems to have a role. Unless that is `sure`, the user is asked. */
export interface Companion {
  role: "weights" | "event" | "upper";
  column: string;
  sure: boolean;
}

/** Everything that the user can choose. A column is a name (in any letter case) or a number from 1. */
export interface ReadOptions {
  /** The column of a table, or the field of a log, that holds the values or their lower bounds. */
  column?: string;
  /** The column of frequencies. */
  weights?: string;
  /** The column that says whether the event was seen (1) or the value is right-censored (0). */
  event?: string;
  /** What 1, true or yes means in the event column. Needed only for a column named like "censored". */
  oneMeans?: "observed" | "censored";
  /** The column of upper bounds. */
  upper?: string;
  /** The column or log field that splits the values into `Reading.groups`. */
  group?: string;
  /** Keeps only the rows where a column or log field has a value, as in `build=A`. */
  only?: string;
  /** Of several arrays in a selection, the one to read, counted from 1. */
  array?: number;
  /** Keeps one row of a matrix, counted from 1. */
  row?: number;
  /** Pools all cells of a matrix. */
  all?: boolean;
  /** What a comma between digits means. */
  comma?: CommaMeaning;
  /** What to do with a row that may or may not sum up others. */
  totals?: "skip" | "keep";
  /** Takes an evident event, frequency or upper-bound column without being told, and asks about a doubtful one. */
  assume?: boolean;
  /** What was chosen before, by the name of the column of values. */
  recalled?: [string, ColumnRoles][];
}

/** A column of a table or a field of a log, described from its first rows. */
export interface Column {
  /** What to pass in `ReadOptions`. */
  name: string;
  numeric: boolean;
  /** It has few different cells, so it could split the rows into groups. */
  repeats: boolean;
  /** Its cells could say whether an event was seen. */
  flags: boolean;
  /** Its first few cells. */
  preview: string[];
}

/** How a table or a log was read. */
export interface Layout {
  /** The columns or fields that the options can name. */
  columns: Column[];
  /** The ones that were read, by role. */
  used: ColumnRoles & { column: string };
  unused: Companion[];
}

export interface Group {
  name: string;
  sample: Sample;
  /** Where each of its values is in the whole sample. */
  indices: Uint32Array;
}

export interface Reading {
  sample: Sample;
  /** The variable, column or field. */
  name?: string;
  unit?: string;
  /** How many missing values were left out. */
  missing: number;
  /** What else was left out, in words: "1 totals row", "3 lines without this field". */
  skipped: string[];
  /** Where the data are in the document. A streamed file has none. */
  range?: Span;
  /** The sample split by `ReadOptions.group`, in order of first appearance. */
  groups?: Group[];
  layout?: Layout;
  /** Where the value at this index of `sample` was written. A function: leave it out of messages. */
  placeOf(index: number): Place;
}

/** One way to settle an ambiguity: read again with `options` spread over the former ones. */
export interface Choice {
  label: string;
  /** What the choice would read, such as its first values. */
  detail?: string;
  options: ReadOptions;
}
