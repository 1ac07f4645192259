import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as vscode from "vscode";
import { activate, closeAll, open, pause, run, shown, until } from "./helpers";

function heapInUse() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed;
}

// Collected from the start, since any earlier test may be the one that starts the worker.
const workers = [];
process.on("worker", (worker) => workers.push(worker));

suite("Endurance", () => {
  let lens;
  suiteSetup(async () => void (lens = await activate()));
  teardown(closeAll);

  test("a thousand selections, each sent to the worker, show no stale answer and leave the heap flat", async () => {
    const WIDTH = "1000.5\n".length;
    const editor = await open("endurance.txt", Array.from({ length: 1300 }, (_, i) => 1000.5 + i).join("\n"));
    /** Selection i has 100 + i values, so an answer tells which it is for. */
    async function select(from, to) {
      for (let i = from; i < to; i++) {
        editor.selection = new vscode.Selection(0, 0, 100 + i, 0);
        const ended = run("analyzeSelection");
        await (i % 100 === 50 ? ended : pause(0));
        const { target, data } = lens.current() ?? {};
        if (target) assert.equal(data.n, target.source.spans[0].end / WIDTH);
      }
      // The workbench echoes each selection some time later. This last move ends after all the echoes.
      await vscode.commands.executeCommand("cursorDownSelect");
      await shown(({ data }) => data.n === 100 + to);
      await pause(300);
      assert.equal((await shown()).data.n, 100 + to);
    }
    await select(0, 100);
    const before = heapInUse();
    await select(100, 1100);
    const growth = heapInUse() - before;
    // This allows 3 kB a selection. The unit tests measure the worker.
    assert.ok(growth < 3e6, `The heap grew by ${growth} bytes.`);
  }).timeout(90_000);

  test("a worker that is killed in the middle of an analysis is replaced", async () => {
    await open("killed.txt", Array.from({ length: 50_000 }, (_, i) => 1 + ((i * 7919) % 10_007) / 8).join("\n"));
    await run("analyzeSelection", { source: { kind: "example" } });
    const victim = workers.at(-1);
    const spans = [{ start: 0, end: vscode.window.activeTextEditor.document.getText().length }];
    const uri = String(vscode.window.activeTextEditor.document.uri);
    const ended = run("analyzeSelection", { source: { kind: "selection", uri, spans } });
    victim.once("message", () => victim.terminate());
    await ended;
    assert.equal((await shown()).summary.fit.n, 50_000);
    await until(() => workers.at(-1) !== victim);
  });
});
