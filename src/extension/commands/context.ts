import * as v from "valibot";
import * as vscode from "vscode";
import type { Analyzer } from "../analyzer";
import type { FinitePanel } from "../panel/finite";
import type { Panel } from "../panel/panel";
import type { Session } from "../session";
import { Target } from "../sources";
import { cursorAt } from "../sources/cursor";
import { selectedIn } from "../sources/selection";

/** What commands work with. */
export interface Services {
  analyzer: Analyzer;
  session: Session;
  panel: Panel;
  finitePanel: FinitePanel;
}

/** `argument` is a `Target` from a link in the hover, whatever a menu passes, or nothing from the palette. */
export type Command = (services: Services, argument?: unknown) => unknown;

/** The target of a link; else the selection; else the data at the cursor. */
export function targetOf(argument: unknown): Target | undefined {
  if (v.is(Target, argument)) return argument;
  const editor = vscode.window.activeTextEditor;
  return editor && { source: selectedIn(editor) ?? cursorAt(editor.document, editor.selection.active) };
}

/** Whether a command is about what the panel shows: it has an answer, and no link names other data. */
export const isAboutPanel = ({ session }: Services, argument: unknown): boolean =>
  session.analysis !== undefined && !v.is(Target, argument);
