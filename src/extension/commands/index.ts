import * as vscode from "vscode";
import { analyzeFiniteModel } from "./analyzeFinite";
import { analyzeSelection } from "./analyzeSelection";
import { analyzeVariable } from "./analyzeVariable";
import { chooseModel } from "./chooseModel";
import {
  compareFileWithSelected,
  compareSelections,
  compareWithSelected,
  selectFileForCompare,
  selectForCompare,
} from "./compare";
import type { Command, Services } from "./context";
import { copyResult } from "./copyResult";
import { exportResult } from "./exportResult";
import { openWalkthrough, showLesson } from "./showLesson";
import { analyzeCellOutput, analyzeClipboard, analyzeColumn, analyzeFile, analyzeNumbersLikeThis } from "./sources";

/** By their ids in package.json, less the prefix. */
const commands: Record<string, Command> = {
  analyzeSelection,
  analyzeColumn,
  analyzeNumbersLikeThis,
  analyzeFile,
  analyzeClipboard,
  analyzeCellOutput,
  analyzeVariable,
  chooseModel,
  selectForCompare,
  compareWithSelected,
  selectFileForCompare,
  compareFileWithSelected,
  compareSelections,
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
