import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import * as vscode from "vscode";
import { activate, assertRead, closeAll, inWorkspace, run, shown, until } from "./helpers";

suite("Sources that need Node", () => {
  suiteSetup(activate);
  suiteTeardown(closeAll);

  test("a file above 50 MB is read from disk by the worker", async () => {
    const uri = inWorkspace("huge.csv");
    const rows = [1.5, 2.5, 5].map((x) => `${"note ".repeat(60)},${x}\n`).join("");
    writeFileSync(uri.fsPath, `note,mass\n${rows.repeat(60_000)}`);
    try {
      await run("analyzeFile", uri);
      const { input, data } = await shown();
      assert.deepEqual([input.content.path, data.name, data.n], [uri.fsPath, "mass", 180_000]);
    } finally {
      rmSync(uri.fsPath);
    }
  });

  test("variables in a paused program are read without evaluating anything", async () => {
    const program = inWorkspace("paused.js").fsPath;
    writeFileSync(
      program,
      `(function () {
        const long = Float64Array.from({ length: 2500 }, (_, i) => 1 / (i + 3));
        const records = [{ id: "a", ms: 1.5 }, { id: "b", ms: 2.5 }, { id: "c", ms: 7, get trap() { process.exit(); } }];
        const gappy = [1.5, , undefined, NaN, 2.5, 4];
        const settings = { retries: 3 };
        debugger;
      })();`,
    );
    const requests = [];
    let paused;
    const tracker = vscode.debug.registerDebugAdapterTrackerFactory("*", {
      createDebugAdapterTracker: (session) => ({
        onWillReceiveMessage: ({ command }) => requests.push(command),
        onDidSendMessage: ({ event, body }) => event === "stopped" && (paused = { session, threadId: body.threadId }),
      }),
    });
    try {
      const launch = { type: "node", request: "launch", name: "paused", program, runtimeExecutable: process.execPath };
      await vscode.debug.startDebugging(undefined, { ...launch, env: { ELECTRON_RUN_AS_NODE: "1" } });
      await until(() => paused && vscode.debug.activeDebugSession === paused.session);
      const { session, threadId } = paused;
      const { stackFrames } = await session.customRequest("stackTrace", { threadId });
      const { scopes } = await session.customRequest("scopes", { frameId: stackFrames[0].id });
      const { variables } = await session.customRequest("variables", scopes[0]);
      const analyze = async (name) => {
        await run("analyzeVariable", { container: scopes[0], variable: variables.find((v) => v.name === name) });
        return shown();
      };
      await assertRead(
        await analyze("long"),
        Array.from({ length: 2500 }, (_, i) => 1 / (i + 3)),
      );
      await assertRead(await analyze("records"), [1.5, 2.5, 7]);
      assert.deepEqual((await analyze("gappy")).data.leftOut, ["3 missing"]);
      assert.match((await analyze("settings")).problem.message, /no numbered elements/);
      assert.ok(requests.includes("variables") && !requests.includes("evaluate"));
    } finally {
      tracker.dispose();
      await vscode.debug.stopDebugging();
    }
  });
});
