import { type Command, InvalidArgumentError, Option } from "commander";
import type { Confidence, Fixed, ModelChoice } from "../engine";

export interface ModelOptions extends Confidence, ModelChoice {
  fix?: Fixed;
  resolution?: number;
  json?: boolean;
}

function numberArgument(text: string): number {
  const value = text.trim() ? Number(text.replace(/^([+-]?)(inf|infinity|∞)$/i, "$1Infinity")) : NaN;
  if (Number.isNaN(value)) throw new InvalidArgumentError("It must be a number.");
  return value;
}

function addFixed(text: string, fixed: Fixed = {}): Fixed {
  const [name, value, ...rest] = text.split("=");
  if (value === undefined || rest.length) throw new InvalidArgumentError("Write it as NAME=VALUE, such as trials=20.");
  return { ...fixed, [name.trim()]: numberArgument(value) };
}

/** Adds the options that say what to fit, and how sure to be. */
export function addModelOptions(command: Command): Command {
  return command
    .option("--model <id>", "distribution to fit (default: the best of those that can take the data)")
    .option("--formula <log-density>", 'your own model in place of --model, such as "log(r) - r*x"')
    .option("--where <ranges>", 'ranges of x and the parameters in --formula, such as "x > 0, r > 0"')
    .addOption(
      new Option("--level <p>", "confidence of the intervals (default: 0.95)").argParser(numberArgument).conflicts("k"),
    )
    .option("--k <k>", "relative likelihood at the ends of the intervals, in place of --level", numberArgument)
    .option("--fix <name=value>", "give a known constant or hold a parameter; may be repeated", addFixed)
    .option("--resolution <step>", "step to which the values were rounded", numberArgument)
    .option("--json", "print JSON in place of a table");
}
