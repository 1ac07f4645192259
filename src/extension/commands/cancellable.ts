import * as vscode from "vscode";

/** Quicker work needs no notification. */
const NOTIFY_AFTER_MS = 400;

/** Runs a command's work, with a notification that can cancel it if it takes a while. Undefined if it was cancelled. */
export async function cancellable<Value>(
  title: string,
  job: (signal: AbortSignal) => Promise<Value>,
): Promise<Value | undefined> {
  const controller = new AbortController();
  const work = job(controller.signal);
  const timer = setTimeout(() => {
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    void vscode.window.withProgress(options, (_progress, token) => {
      token.onCancellationRequested(() => controller.abort());
      return Promise.allSettled([work]);
    });
  }, NOTIFY_AFTER_MS);
  try {
    return await work;
  } catch (error) {
    if (controller.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
