import * as v from "valibot";
import * as vscode from "vscode";
import { CutoffChoice } from "../../worker/choices";
import type { Analyzer } from "../analyzer";
import type { Session } from "../session";
import { Target } from "../sources";
import { Stored } from "../stored";
import { connect } from "./connection";
import { loadPage } from "./page";

const VIEW_TYPE = "likelihoodLens.panel";

const Saved = v.object({
  target: Target,
  fingerprint: v.optional(v.number()),
  cutoff: v.optional(CutoffChoice),
  pinned: v.boolean(),
});

/** The one webview: opens it, and brings it back after the window reloads. */
export class Panel implements vscode.Disposable {
  private view?: vscode.WebviewPanel;
  private readonly saved: Stored<v.InferOutput<typeof Saved>>;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly session: Session,
    private readonly analyzer: Analyzer,
  ) {
    this.saved = new Stored(context.workspaceState, "panel", Saved);
    this.subscriptions = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: async (view) => void this.restore(view),
      }),
      session.onDidChange(() => this.save()),
    );
  }

  get isOpen(): boolean {
    return this.view !== undefined;
  }

  /** Shows the panel beside the editor, which keeps the focus. */
  open(): void {
    const { view } = this;
    const isBehindEditor = !view?.visible && view?.viewColumn === vscode.window.activeTextEditor?.viewColumn;
    if (view && !isBehindEditor) return view.reveal(undefined, true);
    // Revealed in another group it would become a preview tab, which the next file closes. So a new one replaces it.
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, "Likelihood Lens", beside));
    view?.dispose();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private attach(view: vscode.WebviewPanel): void {
    const connection = connect(view.webview, this.session, this.analyzer);
    this.view = view;
    loadPage(view, this.context.extensionUri);
    view.onDidDispose(() => {
      connection.dispose();
      if (this.view !== view) return;
      this.view = undefined;
      this.session.clear();
    });
  }

  private save(): void {
    const { target, analysis, chosenCutoff, pinned, progress } = this.session;
    if (progress || !this.view) return;
    this.saved.set(target && { target, fingerprint: analysis?.data?.fingerprint, cutoff: chosenCutoff, pinned });
  }

  private async restore(view: vscode.WebviewPanel): Promise<void> {
    // VS Code restores a hidden tab only when it is shown, and the user may have opened another panel by then.
    if (this.view) return void view.dispose();
    const saved = this.saved.get();
    this.attach(view);
    if (!saved) return;
    this.session.pinned = saved.pinned;
    this.session.chosenCutoff = saved.cutoff;
    await this.session.show(saved.target);
    // If the file has changed meanwhile, the saved offsets may cut through other numbers.
    const { analysis } = this.session;
    if (analysis?.target === saved.target && analysis.data?.fingerprint !== saved.fingerprint) this.session.clear();
  }
}
