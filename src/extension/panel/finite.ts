import { stringify } from "devalue";
import * as v from "valibot";
import * as vscode from "vscode";
import { FiniteChoices } from "../../worker/choices";
import type { Analyzer } from "../analyzer";
import { Latest } from "../latest";
import { SelectionSource, selection } from "../sources/selection";
import { TYPING_PAUSE_MS, Tracked } from "../sources/tracked";
import { Stored } from "../stored";
import { FromFinitePage, type FiniteState, type ToPage } from "./messages";
import { loadPage } from "./page";
import { reveal } from "./reveal";

const VIEW_TYPE = "likelihoodLens.finite";

const Saved = v.object({ source: SelectionSource, choices: FiniteChoices });

/** The webview for a table of probabilities. It follows edits to the table, but not the selection. */
export class FinitePanel implements vscode.Disposable {
  private view?: vscode.WebviewPanel;
  private readonly table = new Tracked(() => void this.update(TYPING_PAUSE_MS));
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
    this.table.set({ source });
    this.choices = { observed: [], groups: [] };
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    if (this.view) this.view.reveal(undefined, true);
    else this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, "Finite Model", beside));
    return this.update();
  }

  dispose(): void {
    this.serializer.dispose();
    this.table.dispose();
  }

  private get source(): SelectionSource {
    return this.table.target!.source as SelectionSource;
  }

  private restore(view: vscode.WebviewPanel): void {
    const saved = this.saved.get();
    if (this.view || !saved) return void view.dispose();
    this.table.set({ source: saved.source });
    this.choices = saved.choices;
    this.attach(view);
    void this.update();
  }

  private attach(view: vscode.WebviewPanel): void {
    this.view = view;
    const messages = view.webview.onDidReceiveMessage(
      (message: unknown) => v.is(FromFinitePage, message) && this.handle(message),
    );
    loadPage(view, this.context.extensionUri);
    view.onDidDispose(() => {
      messages.dispose();
      this.table.set(undefined);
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
        return reveal(this.source, message.what === "problem" ? this.state?.problem : undefined);
    }
  }

  private send(): void {
    if (this.state)
      void this.view?.webview.postMessage(stringify({ type: "finite", state: this.state } satisfies ToPage));
  }

  private async update(delay: number = 0): Promise<void> {
    await this.latest.run(async (signal) => {
      const { source, choices } = this;
      this.saved.set({ source, choices });
      const input = await selection.input(source, {}, signal, 0);
      const outcome = await this.analyzer.view({ input, choices: {} }, "finite", choices, { signal });
      this.state = { label: selection.label(source), ...outcome };
      this.send();
    }, delay);
  }
}
