// The typed models that are kept in the `likelihoodLens.models` setting.
import * as v from "valibot";
import * as vscode from "vscode";
import { type Choices, Name, Typed } from "../worker/choices";

const Saved = v.object({ ...Typed.entries, name: v.pipe(Name, v.nonEmpty()) });
export type SavedModel = v.InferOutput<typeof Saved>;

/** The part of the session that is needed here. */
interface Session {
  state: { choices: Choices };
  choose(change: Choices): Promise<void>;
}

const configuration = (): vscode.WorkspaceConfiguration => vscode.workspace.getConfiguration("likelihoodLens");
const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The workspace's and then the user's, which VS Code would otherwise hide. The settings editor marks a malformed entry. */
export function savedModels(): SavedModel[] {
  const { workspaceValue, globalValue } = configuration().inspect("models") ?? {};
  const all = [...listed(workspaceValue), ...listed(globalValue)].filter((entry) => v.is(Saved, entry));
  return all
    .filter((model) => model === all.find(({ name }) => name === model.name))
    .map(({ name, formula, where }) => ({ name, formula, where }));
}

/** The choices, with a saved model as the setting has it now. */
export function upToDate(choices: Choices): Choices {
  const saved = choices.typed?.name && savedModels().find(({ name }) => name === choices.typed?.name);
  return saved ? { ...choices, typed: saved } : choices;
}

/** Refits when the setting changes, and tells the page of the new list. */
export const followSavedModels = (session: Session): vscode.Disposable =>
  vscode.workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration("likelihoodLens.models")) void session.choose(upToDate(session.state.choices));
  });

/** Asks for a name, and keeps the panel's typed model under it: in the workspace if one is open. */
export async function saveModel(session: Session): Promise<void> {
  const { typed } = session.state.choices;
  if (!typed) return;
  const inWorkspace = vscode.workspace.workspaceFolders !== undefined;
  const answer = await vscode.window.showInputBox({
    placeHolder: "Name of the model",
    prompt: `It is kept in the ${inWorkspace ? "workspace" : "user"} settings, as likelihoodLens.models.`,
    validateInput: (text) =>
      savedModels().some(({ name }) => name === text.trim()) ? "A saved model already has this name." : undefined,
  });
  const saved = v.safeParse(Saved, { name: answer?.trim(), formula: typed.formula, where: typed.where });
  if (!saved.success) return;
  const scopes = configuration().inspect("models");
  const others = listed(inWorkspace ? scopes?.workspaceValue : scopes?.globalValue);
  const { name, formula, where } = saved.output;
  await configuration().update("models", [...others, { name, formula, where }], !inWorkspace);
  if (session.state.choices.typed?.formula === formula) await session.choose({ typed: saved.output });
}
