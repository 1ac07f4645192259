import { parse } from "devalue";
import type { FromFinitePage, FromPage, ToPage } from "../extension/panel/messages";

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage | FromFinitePage): void;
  getState(): Record<string, unknown> | undefined;
  setState(state: Record<string, unknown>): void;
};

const vscode = acquireVsCodeApi();
const listeners = new Set<(message: ToPage) => void>();

window.addEventListener("message", ({ data, origin }: MessageEvent<string>) => {
  // VS Code relays the extension's messages from a frame with the page's own origin.
  if (origin !== window.origin) return;
  const message = parse(data) as ToPage;
  for (const listener of [...listeners]) listener(message);
});

export const send = (message: FromPage | FromFinitePage): void => vscode.postMessage(message);

/** Returns the function that stops listening. */
export function listen(listener: (message: ToPage) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What VS Code keeps of the page while it is hidden and across reloads. */
export const pageState = {
  get: (key: string): unknown => vscode.getState()?.[key],
  set: (key: string, value: unknown): void => vscode.setState({ ...vscode.getState(), [key]: value }),
};
