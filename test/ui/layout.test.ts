// Nothing that matters is cut off by the edge of a hover, a table or a box.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";

const spread = (count) => Array.from({ length: count }, (_, i) => Math.log((i + 0.5) / (count - i - 0.5)));
const TWO_HUMPS = spread(60).flatMap((z, i) =>
  [55 + 3 * z, 90 - 3 * spread(60)[(7 * i) % 60]].map((x) => x.toFixed(1)),
);

const clipped = (panel) =>
  panel.frame
    .locator(".scrolls:has(table), input.number")
    .evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML));

test("a hover shows its warning and its links without scrolling", async ({ editor }, info) => {
  for (const [name, text, fragment, said] of [
    ["layout-counts.csv", readFileSync("examples/counts.csv", "utf8"), "ticks", "Warning:"],
    ["layout-life.csv", readFileSync("examples/life.csv", "utf8"), "hours", "censored"],
    ["layout-humps.py", `waits = [${TWO_HUMPS.join(", ")}]`, "waits", "mixture"],
  ]) {
    await editor.open(name, text);
    const hover = await editor.hover(fragment);
    await expect(hover.getByText(said).first()).toBeInViewport({ ratio: 1 });
    const links = said === "Warning:" ? ["Look closer", "Try another model"] : ["Open panel", "Change model", "Copy"];
    for (const link of links) await expect(hover.getByText(link)).toBeInViewport({ ratio: 1 });
    await hover.screenshot({ path: info.outputPath(`${name}.png`) });
  }
});

test("timestamps keep all their digits at 320 px", async ({ editor }, info) => {
  const { panel, page } = editor;
  const stamps = [0.908, 0.641, 0.207, 0.134, -0.188, -0.003, 0.115, 0.313].map((offset) => 1.7e9 + offset);
  await editor.analyze("layout-stamps.json", JSON.stringify(stamps));
  await panel.chooseModel("normal");
  await editor.withPanelWidth(320, async () => {
    for (const [tab, topic] of [
      ["Explore", "Probability or likelihood"],
      ["Explore", "Repeat the experiment"],
      ["Information", "Fisher information"],
      ["Information", "Sufficiency"],
    ]) {
      await panel.openTab(tab);
      await panel.button(topic).click();
      await panel.settled();
      await expect.poll(() => clipped(panel)).toEqual([]);
      await page.screenshot({ path: info.outputPath(`${topic}.png`) });
    }
    await expect(panel.body).toContainText("13,600,000,002.127");
    await panel.button("Fisher information").click();
    await panel.openTab("Explore");
    await panel.button("Probability or likelihood").click();
    await panel.openTab("Likelihood");
  });
  await expect(panel.frame.locator(".stacked")).toHaveCount(0);
});

test("long names leave room for the title and for a comparison's figures", async ({ editor }, info) => {
  const { panel, page } = editor;
  const groups = ["europe-west4-production-canary-cluster-a", "us_east1_production_stable_cluster_b"];
  const rows = [48, 102, 137, 92, 61, 75, 83, 120].map((time, i) => `${groups[i % 2]},${time}.5`);
  await editor.open("layout-long.csv", ["zone,time_to_first_byte_measured_at_the_edge (ms)", ...rows].join("\n"));
  await editor.placeCursor("48.5");
  await editor.command("Analyze Column");
  await panel.field("Split by").selectOption("zone");
  await expect(panel.frame.getByRole("table", { name: "Comparison" })).toBeVisible();
  await panel.settled();
  expect(await clipped(panel)).toEqual([]);
  await page.screenshot({ path: info.outputPath("wide.png") });
  await editor.withPanelWidth(320, async () => {
    await expect.poll(() => clipped(panel)).toEqual([]);
    expect((await panel.header.getByRole("heading").boundingBox()).width).toBeGreaterThan(250);
    await page.screenshot({ path: info.outputPath("title.png") });
    await panel.button("Copy comparison").scrollIntoViewIfNeeded();
    await page.screenshot({ path: info.outputPath("narrow.png") });
  });
  await panel.openTab("Likelihood");
});
