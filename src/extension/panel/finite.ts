import { stringify } from "devalue";
import * as v from "valibot";
import * as vscode from "vscode";
import { FiniteChoices } from "../../worker/choices";
import type { Analyzer } from "../analyzer";
import { Latest } from "../latest";
import { SelectionSource, selection } from "../sources/selection";
import { Stored } from "../stored";
import { FromFinitePage, type FiniteState, type ToPage } from "./messages";
import { loadPage } from "./page";
import { reveal } from "./reveal";

const VIEW_TYPE = "likelihoodLens.finite";
const TYPING_PAUSE_MS = 200;

const Saved = v.object({ source: SelectionSource, choices: FiniteChoices });

/** The webview for a table of probabilities. It follows edits to the table, but not the selection. */
export class FinitePanel implements vscode.Disposable {
  private view?: vscode.WebviewPanel;
  private source?: SelectionSource;
  private choices: FiniteChoices = { observed: [], groups: [] };
  private state?: FiniteState;
  private readonly latest = new Latest();
  private readonly saved: Stored<v.InferOutput<typeof Saved>>;
  private readonly serializer: vscode.Disposable;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly analyzer: Analyzer,
  ) {
    this.saved = new Stored(context.workspaceState, "finite", Saved);
    this.serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (view) => this.restore(view),
    });
  }

  show(source: SelectionSource): Promise<void> {
    this.source = source;
    this.choices = { observed: [], groups: [] };
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    if (this.view) this.view.reveal(undefined, true);
    else this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, "Finite Model", beside));
    return this.update();
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private restore(view: vscode.WebviewPanel): void {
    const saved = this.saved.get();
    if (this.view || !saved) return void view.dispose();
    ({ source: this.source, choices: this.choices } = saved);
    this.attach(view);
    void this.update();
  }

  private attach(view: vscode.WebviewPanel): void {
    this.view = view;
    const subscriptions = vscode.Disposable.from(
      view.webview.onDidReceiveMessage((message: unknown) => v.is(FromFinitePage, message) && this.handle(message)),
      vscode.workspace.onDidChangeTextDocument((edit) => this.followEdit(edit)),
    );
    loadPage(view, this.context.extensionUri);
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
      this.saved.set({ source, choices: this.choices });
      const outcome = await this.analyzer.finite(source, this.choices, signal);
      this.state = { label: selection.label(source), ...outcome };
      this.send();
    }, delay);
  }
}
