import type { DebugProtocol } from "@vscode/debugprotocol";
import * as v from "valibot";
import * as vscode from "vscode";
import { capture } from "../sources/captured";
import { type Variable, VariableReader } from "../sources/variable";
import type { Command } from "./context";
import { analyzeSource } from "./sources";

/** What the Variables view passes to the commands in its context menu. */
const Picked = v.object({
  sessionId: v.optional(v.string()),
  container: v.object({ variablesReference: v.optional(v.number()) }),
  variable: v.object({ name: v.string(), value: v.string(), variablesReference: v.number() }),
});
type Picked = v.InferOutput<typeof Picked>;

function textOf(session: vscode.DebugSession, { container, variable }: Picked): Thenable<string> {
  const children = async (args: DebugProtocol.VariablesArguments): Promise<Variable[]> =>
    ((await session.customRequest("variables", args)) as DebugProtocol.VariablesResponse["body"]).variables;
  const options = { location: vscode.ProgressLocation.Notification, title: "Reading the variable", cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    // The menu leaves out the number of elements, without which some debuggers send only the first few.
    const { variablesReference } = container;
    const siblings = variablesReference ? await children({ variablesReference }) : [];
    const indexedVariables = siblings.find(({ name }) => name === variable.name)?.indexedVariables;
    let done = 0;
    return new VariableReader(children, (fraction) => {
      if (token.isCancellationRequested) throw new vscode.CancellationError();
      progress.report({ increment: 100 * Math.max(0, fraction - done) });
      done = fraction;
    }).text({ ...variable, indexedVariables });
  });
}

export const analyzeVariable: Command = async (services, argument) => {
  const session = vscode.debug.activeDebugSession;
  // A reference means something else in any other session.
  if (!session || !v.is(Picked, argument) || (argument.sessionId ?? session.id) !== session.id) return;
  const { variable } = argument;
  try {
    const text = await textOf(session, argument);
    await analyzeSource(services, capture(variable.name, text, variable.variablesReference ? "python" : "plaintext"));
  } catch (error) {
    if (!(error instanceof vscode.CancellationError))
      await analyzeSource(services, capture(variable.name, error as Error));
  }
};
