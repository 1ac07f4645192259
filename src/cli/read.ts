import { type Command, InvalidArgumentError } from "commander";
import { languageOfFile, readAt, type Reading } from "../input";
import { toJson } from "../report/json";
import { addInputOptions, explainingChoices, type InputOptions, loadReading, loadText } from "./load";

interface ReadCommandOptions extends InputOptions {
  at?: number;
  json?: boolean;
}

export function addReadCommand(program: Command): void {
  addInputOptions(program.command("read"))
    .description("show the values that are read from a file")
    .argument("<file>", "a file, or - for standard input")
    .option("--at <offset>", "read what a hover reads at this character, counted from 0", parseOffset)
    .option("--json", "print JSON")
    .action(async (file: string, options: ReadCommandOptions) => {
      const reading =
        options.at === undefined ? await loadReading(file, options) : await loadAt(file, options.at, options);
      if (options.json) console.log(toJson(reading && asJson(reading)));
      else console.log(reading ? asText(reading) : "There are no data at this offset.");
    });
}

function parseOffset(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number, from 0.");
  return Number(text);
}

async function loadAt(file: string, offset: number, options: InputOptions): Promise<Reading | null> {
  const text = await loadText(file, options.encoding);
  return explainingChoices(async () =>
    readAt(text, offset, options.language ?? languageOfFile(file), { ...options, assume: true }),
  );
}

/** A censored value is given by its finite bound. `upper` is there only if some value lies between two. */
function asJson({ sample, name, unit, missing, skipped }: Reading): object {
  const { values, upper, weights, exclusive, inclusive } = sample;
  const indices = upper ? [...values.keys()] : [];
  const hasIntervals = indices.some((i) => values[i] < upper![i] && Number.isFinite(upper![i] - values[i]));
  return {
    name,
    values: upper ? values.map((value, i) => (value === -Infinity ? upper[i] : value)) : values,
    upper: hasIntervals ? upper : undefined,
    weights,
    missing,
    skipped,
    unit: unit ?? null,
    rightCensored: indices.filter((i) => upper![i] === Infinity),
    leftCensored: indices.filter((i) => values[i] === -Infinity),
    exclusive,
    inclusive,
  };
}

function asText({ sample, name, unit, missing, skipped }: Reading): string {
  const { values, upper = values, weights, exclusive, inclusive } = sample;
  const n = weights?.reduce((sum, weight) => sum + weight, 0) ?? values.length;
  const facts = [
    name,
    `n = ${n}`,
    unit && `in ${unit}`,
    missing && `${missing} missing`,
    ...skipped.map((what) => `skipped ${what}`),
  ];
  const observation = (lower: number, i: number): string => {
    if (lower === upper[i]) return String(lower);
    if (lower === -Infinity) return `${exclusive ? "<" : "≤"}${upper[i]}`;
    if (upper[i] === Infinity) return inclusive ? `${lower}+` : `>${lower}`;
    return `${lower} to ${upper[i]}`;
  };
  const lines = Array.from(values, (value, i) => observation(value, i) + (weights ? ` × ${weights[i]}` : ""));
  return `# ${facts.filter(Boolean).join(" · ")}\n${lines.join("\n")}`;
}
