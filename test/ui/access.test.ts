import axe from "axe-core";
import { expect, test } from "./fixtures";

test("on every tab at 320 px, axe finds nothing serious and nothing overflows", async ({ editor }) => {
  const { panel } = editor;
  const rows = [31.2, 18.4, 44.9, 27.5, 61.3, 22.8, 38.1, 52.6, 29.9, 71.4].map((ms, i) => `${"AB"[i % 2]},${ms}ms`);
  await editor.open("access.csv", ["build,time", ...rows].join("\n"));
  await editor.placeCursor("31.2");
  await editor.command("Analyze Column");
  await panel.chooseModel("gamma");
  await panel.field("Split by").selectOption("build");
  await panel.button("Options").click();
  const root = panel.frame.locator("html");
  await root.evaluate(`${axe.source}; undefined`);

  await editor.withPanelWidth(320, async () => {
    for (const tab of ["Compare", "Likelihood", "Fit", "Information", "Explore"]) {
      await panel.openTab(tab);
      await panel.settled();
      const faults = await root.evaluate(async (html) => {
        const { violations } = await window.axe.run({ resultTypes: ["violations"] });
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        const overflowing = [html, ...html.querySelectorAll(".scrolls")].filter((e) => e.scrollWidth > e.clientWidth);
        return [
          ...serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
          ...overflowing.map((element) => `overflow: ${element.textContent.slice(0, 80)}`),
        ];
      });
      expect.soft(faults, tab).toEqual([]);
    }
  });
});
