import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixtures";

/** Opens the context menu of a row in the side bar, and picks an item. Menus ignore clicks in their first moments. */
async function pickFromMenu({ page }, row, item) {
  await row.click({ button: "right" });
  await page.getByRole("menuitem", { name: item }).hover();
  await page.keyboard.press("Enter");
}

test("files are analyzed from the Explorer with their evident columns, which the panel can change", async ({
  editor,
}) => {
  const { page, panel } = editor;
  const analyze = (name) =>
    pickFromMenu(editor, page.locator(".explorer-item").getByText(name, { exact: true }), "Analyze File");
  await editor.run("File: Focus on Files Explorer");

  await analyze("counts.csv");
  await editor.pick("Choose a column", "ticks");
  await expect(panel.header).toContainText("n = 134 · frequencies from hosts");
  await panel.chooseModel("negative-binomial");
  await expect(panel.cells("size").first()).toHaveText(/^0\.64/);

  await analyze("life.csv");
  await expect(panel.header).toContainText("n = 24 · 15 censored · events from failed");
  await panel.field("Event").selectOption("");
  await expect(panel.header).not.toContainText("censored");
  await analyze("counts.csv");
  await expect(panel.header).toContainText("n = 134");
  await analyze("life.csv");
  await expect(panel.header).toContainText(/n = 24(?! · 15)/);
  await panel.button("More columns").click();
  await panel.field("Event").selectOption("failed");
  await expect(panel.header).toContainText("15 censored");
  await editor.run("View: Close Primary Side Bar");
});

test("frequency and upper-bound columns are chosen in the panel, and a wrong choice can be undone", async ({
  editor,
}) => {
  const { panel } = editor;
  await editor.open("inspected.csv", "seen,found,parts\n10,20,4\n20,40,9\n40,,2\n5,10,3\n");
  await editor.command("Analyze Column");
  await panel.button("More columns").click();
  await panel.field("Upper bound").selectOption("parts");
  await expect(panel.body).toContainText('"10" in "seen" is above its upper bound');
  await panel.button("Choose again").click();
  await panel.button("More columns").click();
  await panel.field("Upper bound").selectOption("found");
  await panel.field("Frequency").selectOption("parts");
  await expect(panel.header).toContainText("n = 18 · 18 censored · frequencies from parts · upper bounds from found");
  await panel.field("Values").selectOption("found");
  await expect(panel.header).toContainText("n = 3 · 1 missing");
});

test("a log's field is split by another, and its unit is on the estimates and axes", async ({ editor }) => {
  const { panel } = editor;
  await editor.open("app.log");
  await editor.placeCursor("30.6ms");
  await editor.command("Analyze Numbers Like This");
  await expect(panel.header).toContainText("n = 800 · in ms");
  await panel.field("Split by").selectOption("build");
  await panel.field("Group").selectOption("B");
  await expect(panel.header).toContainText("n = 400 · in ms · only build = B");
  await expect(panel.cells("mean").first()).toContainText("ms");
  await panel.openTab("Fit");
  const axisTitles = () =>
    panel.frame
      .locator("canvas")
      .evaluateAll((all) => all.map((canvas) => window["Chart"].getChart(canvas)?.options.scales.x.title.text).join());
  await expect.poll(axisTitles).toContain("took (ms");
  await panel.field("Split by").selectOption("");
  await expect(panel.header).toContainText("n = 800");
  await panel.openTab("Likelihood");
});

test("a file above 50 MB shows its progress, and reading it can be cancelled", async ({ editor }) => {
  const { page, panel } = editor;
  const path = join(editor.workspace, "huge.log");
  // Mixed units take longer to read.
  writeFileSync(path, "10:00:00 took 0.5s\n10:00:01 took 700ms\n".repeat(4_000_000));
  await editor.run("File: Focus on Files Explorer");
  await page.locator(".explorer-item").first().hover();
  await page.getByRole("button", { name: "Refresh Explorer" }).click();
  await pickFromMenu(editor, page.locator(".explorer-item", { hasText: "huge.log" }), "Analyze File");
  await expect(panel.frame.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d*[1-9]/);
  await panel.button("Cancel").click();
  await expect(panel.body).toContainText("You cancelled the analysis.");
  await expect(panel.button("Resume")).toBeVisible();
  rmSync(path);
  await editor.run("View: Close Primary Side Bar");
});

test("a variable is analyzed from the Variables view of the JavaScript debugger", async ({ editor }) => {
  const { page, panel } = editor;
  await editor.open("stopped.js", "const waits = Array.from({ length: 250 }, (_, i) => i + 0.5);\ndebugger;\n");
  await editor.run("Debug: Start Debugging");
  await editor.pick("Select debugger", "Node.js");
  await page.locator(".debug-toolbar").getByRole("button", { name: "Continue" }).waitFor();
  await editor.press("ControlOrMeta+Shift+D");
  const row = (text) => page.locator(".debug-variables .monaco-list-row", { hasText: text });
  // The scope starts expanded or collapsed, depending on when the view opens.
  await expect(async () => {
    if (!(await row("waits").isVisible())) await row("Local").click();
    await row("waits").waitFor({ timeout: 1500 });
  }).toPass({ intervals: [0], timeout: 20_000 });
  await pickFromMenu(editor, row("waits"), "Analyze Variable");
  await expect(panel.header.getByRole("heading")).toHaveText("waits");
  await expect(panel.header.getByRole("paragraph")).toHaveText("n = 250");
  await page.locator(".debug-toolbar").getByRole("button", { name: /^Stop/ }).first().click();
  await editor.run("View: Close Primary Side Bar");
  if (await page.locator(".part.panel").isVisible()) await editor.run("View: Toggle Panel Visibility");
});
