import { Refusal } from "../refusal";
import { HEAD_CHARACTERS, LONGEST_ROW, MOST_CHARACTERS } from "./limits";
import { formOf, readText, tooLong } from "./selection";
import { countLines, type Locate, located, locator, toReading } from "./source";
import { TableReader } from "./tables/reader";
import type { Table } from "./tables/table";
import type { Reading, ReadOptions } from "./types";
import { counted } from "./words";

/** A file longer than this is read as it comes, if it is a table or a log. */
const STREAM_FROM = HEAD_CHARACTERS * 8;

const byLine: Locate = (line) => ({ line });

/** Reads a file from its decoded chunks, which may end anywhere. To cancel, stop pushing. */
export class StreamReader {
  private pending: string[] = [];
  private length = 0;
  private decided = false;
  private rows?: { reader: TableReader; table: Table };

  constructor(
    private readonly language: string,
    private readonly options: ReadOptions = {},
  ) {}

  push(chunk: string): void {
    this.pending.push(chunk);
    this.length += chunk.length;
    if (this.length > MOST_CHARACTERS) throw tooLong();
    if (!this.decided && this.length >= STREAM_FROM) this.decide();
    if (this.rows && this.length >= HEAD_CHARACTERS) located(byLine, () => this.readRows());
  }

  finish(): Reading {
    const text = this.pending.join("");
    this.keep("");
    if (!this.rows) {
      const locate = locator([{ text }]);
      return located(locate, () => toReading(readText(text, this.language, this.options), locate));
    }
    const { reader } = this.rows;
    return located(byLine, () => {
      const end = reader.read(text, 0);
      return toReading(reader.finish(text.slice(end), reader.line!), byLine);
    });
  }

  private decide(): void {
    this.decided = true;
    const text = this.pending.join("");
    const head = text.slice(0, STREAM_FROM);
    // Old Mac line ends, a console's output, or a literal, whose end is not in sight: all are read whole.
    if (
      !/^\s*\[?\s*\{/.test(head) &&
      (!head.includes("\n") ||
        (/^\s*[[(]\s*[-\d[]|[=(] ?\[\s*[-\d[]|^0 {3}/.test(head.slice(0, 1000)) && this.language !== "log"))
    )
      return;
    located(locator([{ text }]), () => {
      const { table } = formOf(head, this.language, this.options);
      if (!table) return;
      this.rows = { table, reader: new TableReader(table, this.options, countLines(text, 0, table.start)) };
      this.keep(text.slice(table.start));
    });
  }

  /** Reads the finished rows, and keeps the rest. */
  private readRows(): void {
    const { reader, table } = this.rows!;
    const text = this.pending.join("");
    const whole = table.kind === "records" ? text : text.slice(0, text.lastIndexOf("\n") + 1);
    this.keep(text.slice(reader.read(whole, 0)));
    if (this.length > LONGEST_ROW)
      throw new Refusal(
        `This row is longer than ${counted(LONGEST_ROW, "characters")}. Is a quotation mark left open?`,
        {
          offset: reader.line,
        },
      );
  }

  private keep(text: string): void {
    this.pending = [text];
    this.length = text.length;
  }
}
