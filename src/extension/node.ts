import { Worker } from "node:worker_threads";
import type { ExtensionContext } from "vscode";
import { threadOf } from "../worker/nodeThread";
import { type LikelihoodLens, start } from "./start";

/** The entry point where VS Code runs extensions in Node. Nothing that `start` reaches needs Node. */
export function activate(context: ExtensionContext): LikelihoodLens {
  return start(context, () => threadOf(new Worker(context.asAbsolutePath("dist/worker.js"))));
}
