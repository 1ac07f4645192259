// Makes the README's pictures in the real editor, from the packaged extension.
import type { Locator } from "@playwright/test";
import { join } from "node:path";
import sharp from "sharp";
import { root } from "./editor/project";
import { Workbench } from "./editor/workbench";

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const WINDOW = { width: 1400, height: 1085, scale: 2 };
const MARGIN = 12;

const boxOf = async (locator: Locator): Promise<Box> => (await locator.boundingBox())!;

/** Saves a part of the window, by default all of it, with a palette to keep the file small. */
async function save({ page }: Workbench, name: string, part: Box = { x: 0, y: 0, ...WINDOW }): Promise<void> {
  const [left, top, width, height] = [part.x, part.y, part.width, part.height].map((at) =>
    Math.round(at * WINDOW.scale),
  );
  await sharp(await page.screenshot({ animations: "disabled" }))
    .extract({ left, top, width, height })
    .png({ palette: true, dither: 0 })
    .toFile(join(root, "media", `${name}.png`));
}

/** The panel from the top of one element to the bottom of another. */
async function savePanel(editor: Workbench, name: string, first: Locator, last: Locator): Promise<void> {
  await editor.page.mouse.move(0, 0);
  await editor.focusEditor();
  await editor.panel.settled();
  const [{ x, width }, top, bottom] = await Promise.all([editor.panel.frame.locator("html"), first, last].map(boxOf));
  await save(editor, name, {
    x: x + 1,
    width: width - 2,
    y: top.y - MARGIN,
    height: bottom.y + bottom.height - top.y + 2 * MARGIN,
  });
}

async function overviewAndHover(editor: Workbench): Promise<void> {
  await editor.open("lifetimes.py");
  await editor.placeCursor("38.6");
  await editor.command("Analyze Selection");
  await editor.panel.chart("Likelihood contours").waitFor();
  await editor.panel.settled();
  const hover = await boxOf(await editor.hover("13.1"));
  await save(editor, "overview");
  const group = await boxOf(editor.page.locator(".editor-group-container").first());
  const { y } = await boxOf(editor.page.locator(".view-line", { hasText: "Minutes" }));
  const top = y - 2;
  await save(editor, "hover", {
    x: group.x,
    y: top,
    width: group.width - 16,
    height: hover.y + hover.height + MARGIN - top,
  });
}

async function fitAndCompare(editor: Workbench): Promise<void> {
  const { page, panel } = editor;
  await page.setViewportSize({ width: 1600, height: 1700 });
  await editor.open("app.log");
  await editor.placeCursor("30.6ms");
  await editor.command("Analyze Numbers Like This");
  await panel.chooseModel("lognormal");
  await panel.enter("Quantity", "quantile(0.99)");
  await panel.cells("quantile(0.99), data alone").first().waitFor();
  await panel.field("Warnings").waitFor();
  await panel.openTab("Fit");
  await panel.chart("Q–Q").waitFor();
  await savePanel(editor, "fit", panel.header, panel.frame.locator("figure").nth(1));

  await panel.button("Remove quantile(0.99)").click();
  await panel.chooseModel("");
  await panel.field("Split by").selectOption("build");
  await panel.chart("Likelihoods of").waitFor();
  await savePanel(editor, "compare", panel.frame.getByRole("tablist"), panel.frame.getByRole("tabpanel"));
}

async function main(): Promise<void> {
  const editor = await Workbench.launch(WINDOW);
  try {
    await overviewAndHover(editor);
    await fitAndCompare(editor);
  } finally {
    await editor.close();
  }
}

void main();
