import { type Command, Option } from "commander";
import {
  checkConfidence,
  chosenModel,
  Dataset,
  fitModel,
  type Fitted,
  type Kind,
  parseQuantity,
  rankModels,
  summarize,
} from "../engine";
import type { Reading } from "../input";
import { toJson } from "../report/json";
import { labelsOf } from "../report/labels";
import { fitAsText } from "../report/text";
import { Refusal } from "../refusal";
import { addInputOptions, type InputOptions, loadReading } from "./load";
import { addModelOptions, type ModelOptions } from "./options";

interface FitOptions extends InputOptions, ModelOptions {
  of?: string[];
  kind?: Kind;
}

function report(reading: Reading, options: FitOptions): string {
  const data = new Dataset({ ...reading.sample, resolution: options.resolution });
  const model = chosenModel(options);
  const all: Fitted[] = model
    ? [fitModel(model, data, options.fix)]
    : rankModels(data, { ...options, hasUnit: reading.unit !== undefined }).fits.map(({ fitted }) => fitted);
  const [first] = all;
  const fit = summarize(first, options);
  if (options.json)
    return toJson({ fits: [fit, ...all.slice(1).map((fitted) => summarize(fitted, { ...options, of: [] }))] });
  return fitAsText(fit, labelsOf(first, fit, reading.unit));
}

async function run(file: string, options: FitOptions): Promise<void> {
  checkConfidence(options);
  options.of?.forEach(parseQuantity);
  const reading = await loadReading(file, options);
  try {
    console.log(report(reading, options));
  } catch (error) {
    if (!(error instanceof Refusal) || error.detail.index === undefined) throw error;
    throw new Refusal(`Line ${reading.placeOf(error.detail.index).line + 1}: ${error.message}`);
  }
}

export function addFitCommand(program: Command): void {
  addInputOptions(addModelOptions(program.command("fit")))
    .description("estimate a distribution's parameters, with likelihood intervals")
    .argument("<file>", 'file of numbers, or "-" for standard input')
    .option(
      "--of <quantity>",
      "also estimate mean, median, sd, variance, quantile(P), survival(X) or a formula; may be repeated",
      (text, all: string[] = []) => [...all, text],
    )
    .addOption(
      new Option("--kind <kind>", "which models to rank (default: judged from the data)").choices([
        "counts",
        "measurements",
      ]),
    )
    .action(run);
}
