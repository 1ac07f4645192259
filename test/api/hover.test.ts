import assert from "node:assert/strict";
import * as vscode from "vscode";
import { activate, closeAll, hoverOn, open, unescaped } from "./helpers";

suite("Hover", () => {
  suiteSetup(activate);
  teardown(closeAll);

  for (const [name, text] of [
    ["hover.py", "x = [1020, 980, 1100, 950, 1050]"],
    ["hover.js", "const x = [1020, 980, 1100, 950, 1050];"],
    ["hover.ts", "const x: number[] = [1020, 980, 1100, 950, 1050];"],
    ["hover.json", '{ "x": [1020, 980, 1100, 950, 1050] }'],
    ["hover.r", "x <- c(1020, 980, 1100, 950, 1050)"],
  ])
    test(`fits the array in ${name}`, async () => {
      const [answer] = await hoverOn(await open(name, text), "980");
      assert.match(unescaped(answer), /n = 5[^]*mean.*1,020/);
    });

  test("reads all of an array that is longer than the text first sent", async () => {
    for (const n of [10_000, 150_000]) {
      const half = "1.5, 2.5,\r\n".repeat(n / 2);
      const [answer] = await hoverOn(await open(`long${n}.py`, `x = [${half}7.25, ${half}]`), "7.25");
      assert.ok(unescaped(answer).includes(`n = ${(2 * n + 1).toLocaleString("en-US")}`), answer.value.slice(0, 200));
    }
  });

  test("is silent on what is not data", async () => {
    assert.equal(await hoverOn(await open("silent.py", "retries = 3\nprint(retries)"), "3"), undefined);
  });

  test("can be turned off for one language", async () => {
    const settings = vscode.workspace.getConfiguration("likelihoodLens", { languageId: "python" });
    await settings.update("hover.enabled", false, true, true);
    try {
      assert.equal(await hoverOn(await open("off.py", "x = [1.5, 2.5, 4.5, 8.5]"), "2.5"), undefined);
      assert.ok(await hoverOn(await open("on.r", "x <- c(1.5, 2.5, 4.5, 8.5)"), "2.5"));
    } finally {
      await settings.update("hover.enabled", undefined, true, true);
    }
  });

  test("trusts only its own commands, and only in its links", async () => {
    const [answer, links] = await hoverOn(await open("trust.py", "x = [1.5, 2.5, 4.5, 8.5]"), "2.5");
    assert.ok(!answer.isTrusted && !answer.supportHtml);
    assert.ok(links.isTrusted.enabledCommands.every((id) => id.startsWith("likelihoodLens.")));
  });
});
