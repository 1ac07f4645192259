import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures";

test("a fit leaves as a sentence, a report, a picture and code, with its misfit", async ({ editor }, info) => {
  const { panel, page } = editor;
  await editor.analyze("away.py", "hours = [1020, 980, 1100, 950, 1050]");
  await panel.chooseModel("exponential");
  await expect(panel.cells("rate").first()).toHaveText("9.80e-4");

  async function exportAs(label) {
    await panel.button("Export…").click();
    await editor.pick("Export the fit", label);
  }

  async function savedAs(name) {
    const path = join(editor.workspace, name);
    const input = page.locator(".quick-input-widget input");
    await expect(input).toHaveValue(new RegExp(`\\.${name.split(".")[1]}$`));
    await input.fill(path);
    await input.press("Enter");
    await expect.poll(() => existsSync(path) && readFileSync(path).length).toBeGreaterThan(1000);
    await info.attach(name, { path });
    return readFileSync(path);
  }

  await exportAs("Copy as a sentence");
  await expect.poll(() => editor.clipboard()).toMatch(/^The Exponential model does not fit.* rate = 9\.80e-4 \(95%/);

  await exportAs("Save an HTML report");
  expect(String(await savedAs("report.html"))).toMatch(/<h1>hours<\/h1>[^]*does not fit[^]*<svg/);

  await panel.settled();
  const chart = panel.frame.locator("canvas").first();
  await chart.hover();
  const { width } = await chart.boundingBox();
  await page.screenshot({ path: info.outputPath("hover.png") });
  await panel.button("Save PNG").first().click();
  const png = await savedAs("chart.png");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(Math.abs(png.readUInt32BE(16) - 3 * width)).toBeLessThan(4);

  await exportAs("Generate scipy code");
  await expect(page.locator(".monaco-editor.focused")).toContainText("exact = np.array([1020, 980, 1100, 950, 1050]");
  await editor.run("View: Revert and Close Editor");
});
