import * as vscode from "vscode";
import type { Analysis, Analyzer } from "./analyzer";
import { Latest } from "./latest";
import type { Panel } from "./panel/panel";
import type { Offer, Session } from "./session";
import { statusBarEnabled } from "./settings";
import { rangeOf } from "./sources/documents";
import { type SelectionSource, selectedIn } from "./sources/selection";
import { StatusBar } from "./statusBar";

/** Skips most of the selections that a drag passes through. */
const SETTLE_MS = 30;
/** A selection that comes this long after the last is no part of a drag, and need not wait. */
const ALONE_MS = 200;
/** Data show a number or a boolean within this many characters, even below a header. */
const PEEK = 4000;

function mightHoldNumbers(document: vscode.TextDocument, { spans }: SelectionSource): boolean {
  const { start } = spans[0];
  const end = Math.min(spans.at(-1)!.end, start + PEEK);
  return /\d|true|false/i.test(document.getText(rangeOf(document, { start, end })));
}

/** People select code and single numbers all day, and mean nothing by it. */
const isData = ({ data, problem }: Analysis): boolean => (data ? data.n > 1 : problem?.choices !== undefined);

/** Analyses what is selected, for the status bar and the open panel. */
export function followSelection(analyzer: Analyzer, session: Session, panel: Panel): vscode.Disposable {
  const statusBar = new StatusBar(analyzer);
  const latest = new Latest();
  let followed: vscode.TextEditor | undefined;
  let lastSelected = 0;

  async function analyze(editor: vscode.TextEditor | undefined, signal: AbortSignal, offer?: Offer): Promise<void> {
    const source = editor && selectedIn(editor);
    const wanted = editor && (statusBarEnabled(editor.document) || panel.isOpen);
    if (!source || !wanted || !mightHoldNumbers(editor.document, source)) return statusBar.hide();

    statusBar.showBusy();
    const options = { signal, cutoff: session.state.cutoff };
    const read = await analyzer.read({ source }, options);
    signal.throwIfAborted();
    if (!isData(read)) return statusBar.hide();
    // The panel does the fitting if it wants the answer, so that it shows the progress and its Cancel stops the work.
    if (panel.isOpen) await offer?.(read);
    const { analysis: shown, progress } = session.state;
    const analysis = shown && shown.input === read.input && !progress ? shown : await analyzer.fit(read, options);
    signal.throwIfAborted();
    if (statusBarEnabled(editor.document)) statusBar.show(analysis);
    else statusBar.hide();
  }

  /** Without `offer`, the panel keeps what it shows: coming back to an editor is no new selection. */
  function follow(editor: vscode.TextEditor | undefined, offer?: Offer, delay: number = SETTLE_MS): void {
    followed = editor;
    void latest.run((signal) => analyze(editor, signal, offer), delay);
  }

  follow(vscode.window.activeTextEditor);

  return vscode.Disposable.from(
    statusBar,
    { dispose: () => latest.cancel() },
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
      if (textEditor !== vscode.window.activeTextEditor) return;
      follow(textEditor, session.expectSelection(), Date.now() - lastSelected > ALONE_MS ? 0 : SETTLE_MS);
      lastSelected = Date.now();
    }),
    // There is no active editor while the panel has the focus, and the selection beside it still stands.
    vscode.window.onDidChangeActiveTextEditor((editor) => {
      if (editor && editor !== followed) follow(editor);
    }),
    vscode.window.onDidChangeVisibleTextEditors((editors) => {
      if (followed && !editors.includes(followed)) follow(vscode.window.activeTextEditor);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document === followed?.document && contentChanges.length > 0 && statusBar.analysis) follow(followed);
    }),
    session.onDidChange(() => {
      const { analysis, progress } = session.state;
      const isSame = JSON.stringify(analysis?.target.source) === JSON.stringify(statusBar.analysis?.target.source);
      if (analysis && isSame && !progress && !analysis.target.baseline) statusBar.show(analysis);
    }),
  );
}
