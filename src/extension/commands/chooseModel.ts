import * as vscode from "vscode";
import { modelGroups } from "../../report/sentences";
import { TYPED } from "../../report/typed";
import { builtInChoice, typedChoice } from "../modelChoice";
import { type SavedModel, savedModels } from "../savedModels";
import { analyzeSelection } from "./analyzeSelection";
import { type Command, isAboutPanel } from "./context";

interface ModelItem extends vscode.QuickPickItem {
  id?: string;
  saved?: SavedModel;
}

export const chooseModel: Command = async (services, argument) => {
  const { session } = services;
  if (!isAboutPanel(services, argument)) await analyzeSelection(services, argument);
  // Otherwise the panel says what is missing.
  const { data, summary } = session.state.analysis ?? {};
  if (!data) return;

  const items: ModelItem[] = [
    { label: "Best fit", detail: "The simplest model among those that fit best." },
    ...modelGroups(data.models).flatMap(({ title, models }) => [
      { label: title, kind: vscode.QuickPickItemKind.Separator },
      ...models.map(({ id, label, use }) => ({
        id,
        label,
        description: id === summary?.fit.model ? "current" : undefined,
        detail: use,
      })),
    ]),
    { label: "Your own", kind: vscode.QuickPickItemKind.Separator },
    ...savedModels().map((saved) => ({ id: TYPED, label: saved.name, detail: saved.formula, saved })),
    { id: TYPED, label: "Type a formula…", detail: "Your own log-density, written in the panel." },
  ];
  const picked = await vscode.window.showQuickPick(items, { placeHolder: "Choose a model", matchOnDetail: true });
  if (picked?.id === TYPED) await session.choose(typedChoice(session.state, picked.saved));
  else if (picked) await session.choose(builtInChoice(session.state, picked.id));
};
