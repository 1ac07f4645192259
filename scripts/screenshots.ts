// Makes the README's pictures in the real editor, from the packaged extension.
import { join } from "node:path";
import { root } from "./editor/project";
import { Workbench } from "./editor/workbench";

const picture = (name: string): { path: string } => ({ path: join(root, "media", `${name}.png`) });

async function main(): Promise<void> {
  const editor = await Workbench.launch({ width: 1440, height: 980 });
  const { page, panel } = editor;
  try {
    await editor.open("lifetimes.py");
    await editor.placeCursor("repairs");
    await editor.press("ArrowDown");
    await editor.command("Analyze Selection");
    await panel.chart("Likelihood contours").waitFor();
    await panel.settled();
    await editor.hover("13.1");
    await page.screenshot({ ...picture("overview"), animations: "disabled" });
  } finally {
    await editor.close();
  }
}

void main();
