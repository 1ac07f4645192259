import assert from "node:assert/strict";
import * as vscode from "vscode";
import { activate, closeAll, find, open, run, shown, until } from "./helpers";

const meanOf = ({ summary: { fit } }) => (fit.parameters.mean ?? fit.quantities.mean).estimate;
const assertClose = (actual, expected) =>
  assert.ok(Math.abs(actual / expected - 1) < 1e-6, `${actual} is not ${expected}`);

suite("Commands and selection", () => {
  suiteSetup(activate);
  teardown(closeAll);

  test("Analyze Selection reads the selection, and Copy Result copies its fit", async () => {
    const editor = await open("selected.py", "x = [1, 1020, 980, 1100, 950, 1050, 2]");
    editor.selection = find(editor, "1020, 980, 1100, 950, 1050");
    await run("analyzeSelection");
    assertClose(meanOf(await shown()), 1020);
    await run("copyResult");
    assert.match(await vscode.env.clipboard.readText(), /n = 5\n[^]*mean +1,020/);
  });

  test("a thousand rapid selections end on the last", async () => {
    const lines = Array.from({ length: 1000 }, (_, i) => [99, 100, 101, 102, 103].map((x) => i + x + 0.5).join(", "));
    const editor = await open("rapid.txt", lines.join("\n"));
    await run("openPanel");
    for (const [line, text] of lines.entries()) {
      editor.selection = new vscode.Selection(line, 0, line, text.length);
      if (line % 50 === 0) await new Promise((resolve) => setTimeout(resolve, 35));
    }
    const end = editor.document.getText().length;
    assertClose(meanOf(await shown(({ target }) => target.source.spans[0].end === end)), 1100.5);
  });

  test("an edit above and inside a selection updates the answer", async () => {
    const editor = await open("edited.txt", "values\n18.5 20.5 20.5 22.5\n");
    editor.selection = find(editor, "18.5 20.5 20.5 22.5");
    await run("analyzeSelection");
    await editor.edit((edit) => {
      edit.insert(new vscode.Position(0, 0), "99 more ");
      edit.replace(find(editor, "20.5"), "19.5 21.5");
    });
    await editor.document.save();
    assertClose(meanOf(await shown(({ data }) => data?.n === 5)), 20.5);
  });

  test("a panel hidden behind the editor moves beside it", async () => {
    await open("first.py", "x = [1.5, 2.5, 4.5]");
    await run("openPanel");
    const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);
    const panelTab = () => tabs().find(({ label }) => label === "Likelihood Lens");
    await until(panelTab);
    await vscode.window.showTextDocument(vscode.window.activeTextEditor.document, vscode.ViewColumn.Two);
    await run("analyzeSelection");
    await until(() => panelTab()?.isActive);
    assert.equal(panelTab().group.viewColumn, vscode.ViewColumn.Three);
    assert.equal(panelTab().isPreview, false);
  });

  test("a level outside 0 to 1 in the settings gives the default", async () => {
    const settings = vscode.workspace.getConfiguration("likelihoodLens");
    const editor = await open("level.py", "x = [1.5, 2.5, 4.5]");
    editor.selection = find(editor, "1.5, 2.5, 4.5");
    for (const [level, used] of [
      [0.9, 0.9],
      [95, 0.95],
      [undefined, 0.95],
    ]) {
      await settings.update("level", level, true);
      await run("analyzeSelection");
      assertClose((await shown()).summary.fit.level, used);
    }
  });
});
