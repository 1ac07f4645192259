import { Worker } from "node:worker_threads";
import { type ExtensionContext, Uri } from "vscode";
import { threadOf } from "../worker/nodeThread";
import { type LikelihoodLens, start } from "./start";

/** The entry point where VS Code runs extensions in Node. Nothing that `start` reaches needs Node. */
export function activate(context: ExtensionContext): LikelihoodLens {
  return start(context, () => {
    // From Node 22 on, this spares every later window the compiling of the worker's script.
    const env = { ...process.env, NODE_COMPILE_CACHE: Uri.joinPath(context.globalStorageUri, "compiled").fsPath };
    return threadOf(new Worker(context.asAbsolutePath("dist/worker.js"), { env }));
  });
}
