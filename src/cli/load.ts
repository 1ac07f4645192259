import { createReadStream, statSync } from "node:fs";
import { type Command, Option } from "commander";
import { Ambiguity, decoded, doubtAbout, languageOfFile, type Reading, type ReadOptions, StreamReader } from "../input";
import { Refusal } from "../refusal";
import { withProgress } from "./progress";

export interface InputOptions extends ReadOptions {
  language?: string;
  encoding?: string;
}

const CHUNK_BYTES = 1 << 20;

/** Adds the options that say how to read a file. `loadReading` takes their values. */
export function addInputOptions(command: Command): Command {
  return command
    .option("--column <name>", "column or log field of the values, by name or by number from 1")
    .option("--weights <name>", "column of frequencies")
    .option("--event <name>", "column with 1 for an observed value and 0 for a right-censored one")
    .addOption(new Option("--one-means <what>", "what 1 marks in the event column").choices(["observed", "censored"]))
    .option("--upper <name>", "column of upper bounds; --column then holds the lower bounds")
    .option("--only <name=value>", "keep the rows or log lines where a column has this value")
    .option("--array <number>", "which of several arrays, from 1", Number)
    .option("--row <number>", "row of a matrix, from 1", Number)
    .option("--all", "pool all cells of a matrix")
    .addOption(
      new Option("--comma <meaning>", "what a comma between digits means").choices([
        "decimal",
        "thousands",
        "separator",
      ]),
    )
    .addOption(new Option("--totals <what>", "what to do with a row that may be a total").choices(["skip", "keep"]))
    .option("--language <id>", "VS Code language id (default: from the file extension)")
    .option("--encoding <name>", "encoding of a file without a byte-order mark (default: utf-8)");
}

/** Reads FILE, or standard input for "-". */
export async function loadReading(file: string, options: InputOptions): Promise<Reading> {
  const reader = new StreamReader(options.language ?? languageOfFile(file), options);
  return explainingChoices(async () => {
    for await (const chunk of decodedChunks(file, options.encoding)) reader.push(chunk);
    const reading = reader.finish();
    warnOfUnused(reading);
    return reading;
  });
}

/** The whole text of FILE, or of standard input for "-". */
export async function loadText(file: string, encoding?: string): Promise<string> {
  let text = "";
  for await (const chunk of decodedChunks(file, encoding)) text += chunk;
  return text;
}

/** Turns an ambiguity into a refusal that lists the flags which settle it. */
export function explainingChoices<T>(read: () => Promise<T>): Promise<T> {
  return read().catch((error: unknown) => {
    throw error instanceof Ambiguity ? withFlags(error) : error;
  });
}

export async function* decodedChunks(file: string, encoding?: string): AsyncGenerator<string> {
  try {
    const bytes =
      file === "-"
        ? process.stdin
        : withProgress(statSync(file).size, createReadStream(file, { highWaterMark: CHUNK_BYTES }));
    yield* decoded(bytes, encoding);
  } catch (error) {
    throw new Refusal(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

function warnOfUnused({ layout }: Reading): void {
  for (const companion of layout?.unused ?? []) {
    const [use, silence] = [companion.column, ""].map((column) => flag([companion.role, column]));
    console.error(
      `${doubtAbout(companion, layout!.used.column)} It was not used. Add ${use}, or ${silence} if it does not.`,
    );
  }
}

function flag([key, value]: [string, unknown]): string {
  const name = `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
  return value === true ? name : `${name} ${/^[\w.]+$/.test(String(value)) ? value : JSON.stringify(value)}`;
}

/** Spells out the choices as the flags that make them. */
function withFlags({ message, choices, detail }: Ambiguity): Refusal {
  const lines = choices.map((choice) =>
    `  ${Object.entries(choice.options).map(flag).join(" ").padEnd(24)} ${choice.detail ?? choice.label}`.trimEnd(),
  );
  return new Refusal([`${message} Add one of:`, ...lines].join("\n"), detail);
}
