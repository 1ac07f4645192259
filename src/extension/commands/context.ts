import * as v from "valibot";
import * as vscode from "vscode";
import { isTabular } from "../../input/languages";
import type { Analyzer } from "../analyzer";
import type { FinitePanel } from "../panel/finite";
import type { Panel } from "../panel/panel";
import type { Session } from "../session";
import { type Source, Target } from "../sources";
import { cursorAt } from "../sources/cursor";
import { languageOf } from "../sources/documents";
import { activeFile } from "../sources/file";
import { selectedIn } from "../sources/selection";
import type { Tracked } from "../sources/tracked";

/** What commands work with. */
export interface Services {
  analyzer: Analyzer;
  session: Session;
  panel: Panel;
  finitePanel: FinitePanel;
  /** What Select for Compare has marked. */
  marked: Tracked;
}

/** `argument` is a `Target` from a link in the hover, whatever a menu passes, or nothing from the palette. */
export type Command = (services: Services, argument?: unknown) => unknown;

/** A selected word, such as the name of a column or an array, stands for its data, as the cursor does. */
function pointedAt(editor: vscode.TextEditor): Source {
  const { document, selection, selections } = editor;
  const isWord = selections.length === 1 && document.getWordRangeAtPosition(selection.start)?.isEqual(selection);
  const selected = isWord && /^\p{L}/u.test(document.getText(selection)) ? undefined : selectedIn(editor);
  const language = languageOf(document);
  const reads = isTabular(language) ? "column" : language === "log" ? "field" : undefined;
  return selected ?? { ...cursorAt(document, selection.start), reads };
}

/** The target of a link; else the selection; else the data at the cursor; else a file too large to have either. */
export function targetOf(argument: unknown): Target | undefined {
  if (v.is(Target, argument)) return argument;
  const editor = vscode.window.activeTextEditor;
  const source = editor ? pointedAt(editor) : activeFile();
  return source && { source };
}

/** Whether a command is about what the panel shows: it has an answer, and no link names other data. */
export const isAboutPanel = ({ session }: Services, argument: unknown): boolean =>
  session.state.analysis !== undefined && !v.is(Target, argument);
