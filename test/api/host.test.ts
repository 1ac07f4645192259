import assert from "node:assert/strict";
import * as vscode from "vscode";
import { activate, extension } from "./helpers";

const { UI, Workspace } = vscode.ExtensionKind;

suite("Host", () => {
  // A misconfigured run would silently test the Node build twice.
  test(`the extension runs in the ${RUN.host} host`, async () => {
    assert.equal(typeof (await activate()).current, "function", "Only the same host gets an extension's exports.");
    assert.deepEqual(
      {
        runtime: "WorkerGlobalScope" in globalThis ? "browser" : globalThis.process.release.name,
        side: extension().extensionKind,
        files: vscode.workspace.workspaceFolders[0].uri.scheme,
      },
      {
        desktop: { runtime: "node", side: UI, files: "file" },
        remote: { runtime: "node", side: Workspace, files: "file" },
        web: { runtime: "browser", side: UI, files: "tmp" },
      }[RUN.host],
    );
  });
});
