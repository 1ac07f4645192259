import { Refusal } from "../refusal";
import { HEAD_CHARACTERS, LONGEST_ROW, MOST_CHARACTERS } from "./limits";
import { formOf, readText, tooLong } from "./selection";
import { countLines, type Locate, located, locator, toReading } from "./source";
import { TableReader } from "./tables/reader";

import type { Reading, ReadOptions } from "./types";
import { counted } from "./words";

/** A file longer than this is read as it comes, if it is a table or a log. */
const STREAM_FROM = HEAD_CHARACTERS * 8;

const RECORDS = /^\s*(?:\[\s*)?\{\s*"[^"]*":\s*[^[\s]/;
/** What these are shows only at their end, so they are read whole. */
const LITERAL_OR_SERIES = /(?:^|[=(:])\s*[[(]\s*(?:\[|-?[\d.]+(?:e[-+]?\d+)?[,\s])|^0 {3}/;

const byLine: Locate = (line) => ({ line });

/** Reads a file from its decoded chunks, which may end anywhere. To cancel, stop pushing. */
export class StreamReader {
  private pending: string[] = [];
  private length = 0;
  /** An unfinished row is tried again only once the text has doubled, which keeps the work linear. */
  private dueAt = 0;
  private decided = false;
  private reader?: TableReader;

  constructor(
    private readonly language: string,
    private readonly options: ReadOptions = {},
  ) {}

  push(chunk: string): void {
    this.pending.push(chunk);
    this.length += chunk.length;
    if (this.length > MOST_CHARACTERS) throw tooLong();
    if (!this.decided && this.length >= STREAM_FROM) this.decide();
    if (this.reader && this.length >= this.dueAt) located(byLine, () => this.readRows());
  }

  finish(): Reading {
    const text = this.pending.join("");
    this.keep("");
    const { reader } = this;
    if (!reader) {
      const locate = locator([{ text }]);
      return located(locate, () => toReading(readText(text, this.language, this.options), locate));
    }

    return located(byLine, () => {
      const end = reader.read(text, 0);
      return toReading(reader.finish(text.slice(end), reader.line!), byLine);
    });
  }

  private decide(): void {
    this.decided = true;
    const text = this.pending.join("");
    const head = text.slice(0, STREAM_FROM);
    if (!RECORDS.test(head) && (!head.includes("\n") || LITERAL_OR_SERIES.test(head.slice(0, 1000)))) return;
    located(locator([{ text }]), () => {
      const form = formOf(head, this.language, this.options);
      const { table } = form;
      // Console output whose margins have to be blanked out is read whole.
      if (!table || !form.text.endsWith(head.slice(table.start + 1))) return;
      this.reader = new TableReader(table, this.options, countLines(text, 0, table.start));
      this.keep(text.slice(table.start));
      this.dueAt = 0;
    });
  }

  /** Reads the finished rows, and keeps the rest. */
  private readRows(): void {
    const reader = this.reader!;
    const text = this.pending.join("");
    this.keep(text.slice(reader.read(text, 0, true)));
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
    this.dueAt = Math.max(HEAD_CHARACTERS, Math.min(2 * text.length, LONGEST_ROW + 1));
  }
}
