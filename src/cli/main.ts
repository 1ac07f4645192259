import { Command, CommanderError } from "commander";
import { Refusal } from "../refusal";
import { addCompareCommand } from "./compare";
import { EXAMPLES, examplesHelp } from "./examples";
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

program.addHelpText("after", examplesHelp(Object.keys(EXAMPLES), 2));
for (const command of program.commands)
  if (command.name() in EXAMPLES) command.addHelpText("after", examplesHelp([command.name()]));

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && BAD_INPUT;
  } else if (error instanceof Refusal) {
    console.error(`likelihood-lens: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else throw error;
});
