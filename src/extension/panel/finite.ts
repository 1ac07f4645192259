import { stringify } from "devalue";
import * as v from "valibot";
import * as vscode from "vscode";
import type { FiniteChoices } from "../../worker/choices";
import type { Analyzer } from "../analyzer";
import { Latest } from "../latest";
import { type SelectionSource, selection } from "../sources/selection";
import { FromFinitePage, type FiniteState, type ToPage } from "./messages";
import { loadPage } from "./page";
import { reveal } from "./reveal";

const TYPING_PAUSE_MS = 200;

/** The webview for a table of probabilities. It follows edits to the table, but not the selection. */
export class FinitePanel implements vscode.Disposable {
  private view?: vscode.WebviewPanel;
  private source?: SelectionSource;
  private choices: FiniteChoices = { observed: [], groups: [] };
  private state?: FiniteState;
  private readonly latest = new Latest();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly analyzer: Analyzer,
  ) {}

  show(source: SelectionSource): Promise<void> {
    this.source = source;
    this.choices = { observed: [], groups: [] };
    if (this.view) this.view.reveal(undefined, true);
    else this.open();
    return this.update();
  }

  dispose(): void {
    this.view?.dispose();
  }

  private open(): void {
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const view = (this.view = vscode.window.createWebviewPanel("likelihoodLens.finite", "Finite Model", beside));
    const subscriptions = vscode.Disposable.from(
      view.webview.onDidReceiveMessage((message: unknown) => v.is(FromFinitePage, message) && this.handle(message)),
      vscode.workspace.onDidChangeTextDocument((edit) => this.followEdit(edit)),
    );
    loadPage(view.webview, this.context.extensionUri);
    view.onDidDispose(() => {
      subscriptions.dispose();
      this.latest.cancel();
      this.view = this.state = undefined;
    });
  }

  private handle(message: FromFinitePage): unknown {
    switch (message.type) {
      case "ready":
        return this.send();
      case "chooseFinite":
        this.choices = message.choices;
        return this.update();
      case "reveal":
        return reveal(this.source!, message.what === "problem" ? this.state?.problem : undefined);
    }
  }

  private followEdit(edit: vscode.TextDocumentChangeEvent): void {
    if (this.source?.uri !== edit.document.uri.toString() || edit.contentChanges.length === 0) return;
    this.source = selection.follow!(this.source, edit) as SelectionSource;
    void this.update(TYPING_PAUSE_MS);
  }

  private send(): void {
    if (this.state)
      void this.view?.webview.postMessage(stringify({ type: "finite", state: this.state } satisfies ToPage));
  }

  private async update(delay: number = 0): Promise<void> {
    await this.latest.run(async (signal) => {
      const source = this.source!;
      const outcome = await this.analyzer.finite(source, this.choices, signal);
      this.state = { label: selection.label(source), ...outcome };
      this.send();
    }, delay);
  }
}
