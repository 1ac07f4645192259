import { type Command, InvalidArgumentError } from "commander";
import { analyzeFinite } from "../engine/finite";
import { MOST_FINITE_CHARACTERS, readFiniteModel } from "../input/finite-table";
import { finiteAsText } from "../report/finite";
import { toJson } from "../report/json";
import { decodedChunks } from "./load";

interface FiniteOptions {
  observed: string[];
  group?: Map<string, string>;
  encoding?: string;
  json?: boolean;
}

function addGroup(text: string, groups: Map<string, string> = new Map()): Map<string, string> {
  // A row's label may itself have an equals sign, as in θ=1.
  const [, row, group] = /^(.+)=([^=]+)$/.exec(text) ?? [];
  if (!row) throw new InvalidArgumentError("Write it as ROW=GROUP, such as spades=black.");
  return groups.set(row.trim(), group.trim());
}

async function runFinite(file: string, options: FiniteOptions): Promise<void> {
  let text = "";
  for await (const chunk of decodedChunks(file, options.encoding))
    if ((text += chunk).length > MOST_FINITE_CHARACTERS) break;
  const model = readFiniteModel([{ text }]);
  const observed = options.observed
    .flatMap((given) => (model.outcomes.includes(given.trim()) ? given : given.split(",")))
    .map((outcome) => outcome.trim());
  const analysis = analyzeFinite(model, observed, options.group);
  const regions = analysis.regions.map(({ likelihood, k, members }) => ({
    likelihood: likelihood.value,
    k: k.value,
    members,
  }));
  console.log(
    options.json ? toJson({ ordering: analysis.ordering, regions }) : finiteAsText(analysis, !!options.group),
  );
}

export function addFiniteCommand(program: Command): void {
  program
    .command("finite")
    .description("order the rows of a table of probabilities by likelihood, and list every likelihood region")
    .argument(
      "<file>",
      "a table with a row for each parameter value and a column for each outcome, or - for standard input",
    )
    .requiredOption(
      "--observed <outcome>",
      "what was seen; repeat it, or use commas, for independent observations",
      (outcome: string, earlier: string[] = []) => [...earlier, outcome],
    )
    .option("--group <row=group>", "give a row the value of a function of θ; may be repeated", addGroup)
    .option("--encoding <name>", "encoding of a file without a byte-order mark (default: utf-8)")
    .option("--json", "print JSON")
    .action(runFinite);
}
