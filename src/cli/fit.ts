import { type Command, Option } from "commander";
import {
  checkConfidence,
  chosenModel,
  Dataset,
  fitModel,
  type Kind,
  type Model,
  parseQuantity,
  rankModels,
  summarizeChecked,
} from "../engine";
import type { Reading } from "../input";
import { Refusal } from "../refusal";
import { exportAs, takeawayOf } from "../report/export";
import { type Format, FORMATS } from "../report/export/formats";
import { fitJson, fitText } from "./fit-output";
import { addInputOptions, type InputOptions, loadReading } from "./load";
import { addModelOptions, type ModelOptions } from "./options";

interface FitOptions extends InputOptions, ModelOptions {
  of?: string[];
  kind?: Kind;
  export?: Format;
}

async function report(reading: Reading, options: FitOptions): Promise<string> {
  const data = new Dataset({ ...reading.sample, resolution: options.resolution });
  const model = chosenModel(options);
  const ranking = model ? undefined : rankModels(data, { ...options, hasUnit: reading.unit !== undefined });
  const fitted = ranking?.fits[0].fitted ?? fitModel(model as Model, data, options.fix);
  if (options.export) return exportAs(options.export, takeawayOf(fitted, summarizeChecked(fitted, options), reading));
  return (options.json ? fitJson : fitText)({ reading, fitted, ranking }, options);
}

async function run(file: string, options: FitOptions): Promise<void> {
  checkConfidence(options);
  options.of?.forEach(parseQuantity);
  const reading = await loadReading(file, { ...options, assume: true });
  try {
    console.log(await report(reading, options));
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
    .addOption(
      new Option("--export <format>", "print the fit to take away, or code that reproduces it")
        .choices(FORMATS)
        .conflicts("json"),
    )
    .action(run);
}
