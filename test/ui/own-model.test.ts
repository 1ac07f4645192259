import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures";

const WEIBULL = "log(k/s) + (k - 1)*log(x/s) - (x/s)^k";

test("a typed model is corrected, fitted, saved, and follows its setting", async ({ editor }, info) => {
  const { panel, page } = editor;
  const rows = readFileSync(join(editor.workspace, "life.csv"), "utf8").matchAll(/(\d+),([01])/g);
  await editor.analyze(
    "typed.txt",
    [...rows].map(([, hours, failed]) => (failed === "1" ? hours : `>${hours}`)).join("\n"),
  );
  await panel.chooseModel("typed");
  await expect(panel.cells("rate").first()).toBeVisible();

  await panel.field("Where").fill("x > 0, k > 0, s > 0");
  await panel.enter("Log-density", WEIBULL.replace(")*log", ")log"));
  await expect(panel.frame.getByRole("alert")).toContainText("at character 19");
  await expect(panel.frame.locator("mark")).toHaveText("l");
  await page.screenshot({ path: info.outputPath("error.png") });
  await panel.enter("Log-density", `${WEIBULL} + log(2)`);
  await expect(panel.frame.getByRole("alert")).toContainText("integrates to 2, not 1");

  await panel.enter("Log-density", WEIBULL);
  // The censored Weibull fit, as scipy gives it.
  await expect(panel.cells("k").first()).toHaveText("1.55");
  await expect(panel.cells("s").first()).toContainText("48,800");
  await panel.settled();
  await expect(panel.frame.locator("canvas").first()).toBeVisible();
  await page.screenshot({ path: info.outputPath("typed.png") });

  for (const tab of ["Fit", "Information", "Likelihood"]) {
    await panel.openTab(tab);
    await panel.settled();
    await expect(panel.frame.locator(".canvas > p")).toHaveCount(0);
    await page.screenshot({ path: info.outputPath(`${tab}.png`) });
  }

  await panel.button("Save to settings…").click();
  await page.getByPlaceholder("Name of the model").fill("<b>Wear</b>");
  await page.keyboard.press("Enter");
  await expect(panel.model.locator("option:checked")).toHaveText("<b>Wear</b>");
  const settings = join(editor.workspace, ".vscode/settings.json");
  const saved = { name: "<b>Wear</b>", formula: WEIBULL, where: "x > 0, k > 0, s > 0" };
  expect(JSON.parse(readFileSync(settings, "utf8"))["likelihoodLens.models"]).toEqual([saved]);

  await panel.chooseModel("gamma");
  await expect(panel.field("Log-density")).toHaveCount(0);
  await panel.chooseModel("typed:<b>Wear</b>");
  await expect(panel.cells("k").first()).toHaveText("1.55");
  const edited = { ...saved, where: "x > 0, k = 1, s > 0" };
  writeFileSync(settings, JSON.stringify({ "likelihoodLens.models": [edited, { name: 7 }] }));
  await expect(panel.field("Where")).toHaveValue(edited.where);
  await expect(panel.cells("k")).toHaveCount(0);

  rmSync(settings);
});
