import * as vscode from "vscode";
import { analyzeFiniteModel } from "./analyzeFinite";
import { analyzeSelection } from "./analyzeSelection";
import { chooseModel } from "./chooseModel";
import type { Command, Services } from "./context";
import { copyResult } from "./copyResult";
import { exportResult } from "./exportResult";
import { openWalkthrough, showLesson } from "./showLesson";

/** By their ids in package.json, less the prefix. */
const commands: Record<string, Command> = {
  analyzeSelection,
  chooseModel,
  copyResult,
  exportResult,
  openPanel: ({ panel }) => panel.open(),
  analyzeFiniteModel,
  openWalkthrough,
  showLesson,
};

export const registerCommands = (services: Services): vscode.Disposable[] =>
  Object.entries(commands).map(([id, command]) =>
    vscode.commands.registerCommand(`likelihoodLens.${id}`, (argument?: unknown) => command(services, argument)),
  );
