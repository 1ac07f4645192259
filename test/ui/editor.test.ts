import { expect, test } from "./fixtures";

const FIRST = "[10.5, 12.5, 11.5, 9.5, 11]";
const SECOND = "[200.5, 220.5, 210.5, 190.5, 230.5, 210.5]";
const TWO_ARRAYS = `first = ${FIRST}\nsecond = ${SECOND}\nprint("done")\n`;

test("the hover has a picture and working links, and remembers the chosen model", async ({ editor }) => {
  await editor.open("hover.py", TWO_ARRAYS);
  let hover = await editor.hover("12.5");
  await expect(hover).toContainText("n = 5");
  await expect.poll(() => hover.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(100);
  await hover.getByText("Change model").click();
  await editor.pick("Choose a model", "Exponential");
  await expect(editor.panel.cells("rate").first()).toHaveText("0.0909");

  hover = await editor.hover("11.5");
  await expect(hover).toContainText("Exponential · n = 5");
  await hover.getByText("Copy").click();
  await expect.poll(() => editor.clipboard()).toMatch(/^The Exponential model does not fit.*\n\nExponential · n = 5/);

  hover = await editor.hover("220.5");
  await hover.getByText("Open panel").click();
  await expect(editor.panel.header).toContainText("n = 6");
  await expect(editor.panel.model).toHaveValue("");
});

test("the status bar and the panel follow the selection until it is pinned", async ({ editor }) => {
  const { panel, status } = editor;
  await editor.open("follow.py", TWO_ARRAYS);
  await editor.select(FIRST);
  await expect(status).toContainText("mean 11.0");
  await status.click();
  await expect(panel.header).toContainText("n = 5");

  await editor.select(SECOND);
  await expect(panel.header).toContainText("n = 6");
  await editor.select("print");
  await expect(status).toBeHidden();
  await expect(panel.header).toContainText("n = 6");

  await panel.button("Pin").click();
  await editor.select(FIRST);
  await expect(status).toContainText("mean 11.0");
  await expect(panel.header).toContainText("n = 6");
});

test("the key binding analyses the array at the cursor, and typing in it updates the panel", async ({ editor }) => {
  const { panel } = editor;
  await editor.open("typing.py", TWO_ARRAYS);
  await editor.placeCursor("12.5");
  await editor.press("ControlOrMeta+K", "Alt+L");
  await panel.chooseModel("exponential");
  await expect(panel.cells("mean").first()).toHaveText("11.0");
  await editor.placeCursor("9.5");
  await editor.page.keyboard.type("65, ");
  await expect(panel.cells("mean").first()).toHaveText("20.0");
  await expect(panel.model).toHaveValue("exponential");
});

test("the panel comes back as it was after being hidden and after a reload", async ({ editor }) => {
  const { panel, page } = editor;
  await editor.analyze("reload.json", FIRST);
  await panel.chooseModel("exponential");
  await panel.enter("k", "0.25");
  await panel.button("Pin").click();
  await panel.openTab("Information");
  const isAsItWas = async () => {
    await expect(panel.cells("rate", "Observed information")).toHaveText(["605.000"], { timeout: 40_000 });
    await expect(panel.field("k")).toHaveValue("0.25");
    await expect(panel.button("Pinned")).toBeVisible();
  };
  await isAsItWas();

  await editor.run("File: New Untitled Text File");
  await expect(page.locator("iframe.webview:visible")).toHaveCount(0);
  await page.locator(".tab", { hasText: "Likelihood Lens" }).click();
  await isAsItWas();

  await Promise.all([page.waitForEvent("load"), editor.run("Developer: Reload Window")]);
  await isAsItWas();
});

test("charts follow the theme as it changes", async ({ editor }) => {
  await editor.analyze("theme.json", FIRST);
  const chart = editor.panel.chart("Relative likelihood").first();
  const isInTheme = () =>
    chart.evaluate((canvas) => {
      const foreground = getComputedStyle(document.body).getPropertyValue("--vscode-foreground");
      return window.Chart.getChart(canvas).options.scales.x.title.color === foreground;
    });
  for (const theme of ["vscode-light", "vscode-dark"]) {
    await editor.setTheme(theme);
    await expect.poll(isInTheme).toBe(true);
  }
});

test("markup in a column's name or a formula stays text", async ({ editor }) => {
  const name = "<img src=x> [a](command:workbench.action.quit) **b**";
  await editor.analyze("markup.csv", `${name}\n1.5\n2.5\n4.5\n`);
  await expect(editor.panel.header).toContainText(name);
  await expect(editor.panel.frame.locator("img")).toHaveCount(0);

  await editor.open("markup.py", `x = ${FIRST}`);
  await editor.placeCursor("12.5");
  await editor.command("Analyze Selection");
  await expect(editor.panel.header).toContainText("markup.py");
  await editor.panel.enter("Quantity", "2*mean*3");
  await expect(editor.panel.cells("2*mean*3").first()).toHaveText("66.0");
  await expect(await editor.hover("11.5")).toContainText("2*mean*3");
});
