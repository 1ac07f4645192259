import * as v from "valibot";
import * as vscode from "vscode";
import { Probability } from "../worker/choices";

const DEFAULT_LEVEL = 0.95;

const setting = (name: string, document?: vscode.TextDocument): unknown =>
  vscode.workspace.getConfiguration("likelihoodLens", document).get(name);

export const hoverEnabled = (document: vscode.TextDocument): boolean => setting("hover.enabled", document) !== false;

export const statusBarEnabled = (document: vscode.TextDocument): boolean =>
  setting("statusBar.enabled", document) !== false;

export const defaultCutoff = (): { level: number } => ({
  level: v.parse(v.fallback(Probability, DEFAULT_LEVEL), setting("level")),
});
