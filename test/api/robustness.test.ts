import assert from "node:assert/strict";
import * as vscode from "vscode";
import { activate, closeAll, extension, find, hoverOn, open, pause, run, shown, unescaped, until } from "./helpers";

const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
const panelTab = () => tabs().find(({ label }) => label === "Likelihood Lens");

async function assertStillWorks(name) {
  const editor = await open(name, "x = [1.5, 2.5, 3.5]");
  editor.selection = find(editor, "1.5, 2.5, 3.5");
  await run("analyzeSelection");
  const { data, summary } = await shown();
  assert.deepEqual([data.n, summary.fit.n], [3, 3]);
  assert.match(unescaped((await hoverOn(editor, "2.5"))[0]), /n = 3/);
  return summary;
}

suite("Robustness", () => {
  let lens;
  suiteSetup(async () => void (lens = await activate()));
  teardown(closeAll);

  /** Starts an analysis that takes far longer than closing a tab. `ended` settles when the command does. */
  async function startLargeAnalysis(name) {
    const editor = await open(
      name,
      Array.from({ length: 200_000 }, (_, i) => 1 + ((i * 7919) % 10_007) / 8).join("\n"),
    );
    await run("openPanel");
    await until(panelTab);
    const spans = [{ start: 0, end: editor.document.getText().length }];
    const ended = run("analyzeSelection", { source: { kind: "selection", uri: String(editor.document.uri), spans } });
    await pause(0);
    assert.equal(lens.current(), undefined);
    return { ended, uri: editor.document.uri };
  }

  test("closing the panel in the middle of an analysis drops it", async () => {
    const { ended } = await startLargeAnalysis("close-panel.txt");
    await Promise.all([ended, vscode.window.tabGroups.close(panelTab())]);
    await until(() => !panelTab() && lens.current() === undefined);
    await assertStillWorks("after-panel.py");
  });

  test("closing and deleting the file in the middle of an analysis is harmless", async () => {
    const { ended, uri } = await startLargeAnalysis("close-file.txt");
    await vscode.window.tabGroups.close(tabs().find(({ label }) => label === "close-file.txt"));
    await vscode.workspace.fs.delete(uri);
    await ended;
    const { data, problem } = await shown();
    assert.ok(data?.n === 200_000 || problem.message.includes("close-file.txt"), problem?.message);
    await assertStillWorks("after-file.py");
  });

  test("a target that has gone or shrunk gives a message", async () => {
    const { document } = await open("shrunk.txt", "1.5 2.5");
    for (const uri of [String(document.uri), `${document.uri}.gone`, "no address"]) {
      await run("analyzeSelection", { source: { kind: "selection", uri, spans: [{ start: 500, end: 900 }] } });
      const { summary, problem } = await shown();
      assert.equal(summary, undefined);
      assert.doesNotMatch(problem.message, /failed on this input/);
    }
  });

  test("nonsense in every setting gives the defaults", async () => {
    const { properties } = extension().packageJSON.contributes.configuration;
    const setAll = async (value) => {
      for (const key of Object.keys(properties)) await vscode.workspace.getConfiguration().update(key, value, true);
    };
    try {
      for (const [i, nonsense] of ["high", [null, { name: 7 }]].entries()) {
        await setAll(nonsense);
        assert.equal((await assertStillWorks(`nonsense${i}.py`)).fit.level.toFixed(6), "0.950000");
      }
    } finally {
      await setAll(undefined);
    }
  });
});
