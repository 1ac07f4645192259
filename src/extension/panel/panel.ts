import * as vscode from "vscode";
import type { Analyzer } from "../analyzer";
import { SavedSession, type Session } from "../session";
import { Stored } from "../stored";
import { connect } from "./connection";
import type { Lesson } from "./messages";
import { loadPage } from "./page";

const VIEW_TYPE = "likelihoodLens.panel";

/** The one webview: opens it, and brings it back after the window reloads. */
export class Panel implements vscode.Disposable {
  private view?: vscode.WebviewPanel;
  private lesson?: Lesson;
  private readonly saved: Stored<SavedSession>;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly session: Session,
    private readonly analyzer: Analyzer,
  ) {
    this.saved = new Stored(context.workspaceState, "panel", SavedSession);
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

  /** Shows the panel beside the editor, which keeps the focus. The next answer is shown at `place`. */
  open(place?: Omit<Lesson, "id">): void {
    if (place) this.lesson = { ...place, id: Date.now() };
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
    const connection = connect(view.webview, this.session, this.analyzer, () => this.lesson);
    this.view = view;
    loadPage(view, this.context.extensionUri);
    view.onDidDispose(() => {
      connection.dispose();
      if (this.view !== view) return;
      this.view = this.lesson = undefined;
      this.session.clear();
    });
  }

  private save(): void {
    if (this.view && !this.session.state.progress) this.saved.set(this.session.toSaved());
  }

  private async restore(view: vscode.WebviewPanel): Promise<void> {
    // VS Code restores a hidden tab only when it is shown, and the user may have opened another panel by then.
    if (this.view) return void view.dispose();
    const saved = this.saved.get();
    this.attach(view);
    if (saved) await this.session.restore(saved);
  }
}
