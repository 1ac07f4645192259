import { Command, CommanderError } from "commander";
import { Refusal } from "../refusal";
import { addCompareCommand } from "./compare";
import { addFiniteCommand } from "./finite";
import { addFitCommand } from "./fit";
import { addReadCommand } from "./read";

const BAD_INPUT = 2;

const program = new Command("likelihood-lens")
  .description("Maximum-likelihood estimates, Fisher information and likelihood regions for the numbers in a file.")
  .exitOverride();

addFitCommand(program);
addCompareCommand(program);
addReadCommand(program);
addFiniteCommand(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && BAD_INPUT;
  } else if (error instanceof Refusal) {
    console.error(`likelihood-lens: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else throw error;
});
