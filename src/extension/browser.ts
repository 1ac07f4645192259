import * as vscode from "vscode";
import { threadOf } from "../worker/browserThread";
import { type LikelihoodLens, start } from "./start";

/** The entry point where VS Code runs extensions in the browser, as on vscode.dev. */
export async function activate(context: vscode.ExtensionContext): Promise<LikelihoodLens> {
  // The extension's own address may have a scheme that a worker cannot load.
  const script = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, "dist/web/worker.js"));
  const address = URL.createObjectURL(new Blob([script as Uint8Array<ArrayBuffer>], { type: "text/javascript" }));
  context.subscriptions.push({ dispose: () => URL.revokeObjectURL(address) });
  return start(context, () => threadOf(new Worker(address)));
}
