import * as vscode from "vscode";
import { type Target, afterEdit, kindOf } from ".";

/** Long enough to let a number be typed to its end. */
export const TYPING_PAUSE_MS = 200;

/** A target that moves with the edits to its documents, and says when its data may have changed. */
export class Tracked implements vscode.Disposable {
  private current?: Target;
  private watchers: vscode.Disposable[] = [];
  private readonly edits = vscode.workspace.onDidChangeTextDocument((edit) => this.follow(edit));

  constructor(private readonly changed: () => void = () => {}) {}

  get target(): Target | undefined {
    return this.current;
  }

  set(target: Target | undefined): void {
    this.current = target;
    for (const watcher of this.watchers) watcher.dispose();
    const sides = [target, target?.baseline].filter((side) => side !== undefined);
    this.watchers = sides.flatMap(({ source }) => kindOf(source).watch?.(source, this.changed) ?? []);
  }

  dispose(): void {
    this.set(undefined);
    this.edits.dispose();
  }

  private follow(edit: vscode.TextDocumentChangeEvent): void {
    const target = this.current && afterEdit(this.current, edit);
    if (target === this.current) return;
    this.current = target;
    this.changed();
  }
}
