import axe from "axe-core";
import { expect, test } from "./fixtures";

/** What axe finds serious, what overflows, and any number that could be broken at the hyphen of its exponent. */
async function faultsOf({ panel }) {
  await panel.settled();
  const root = panel.frame.locator("html");
  if (!(await root.evaluate(() => "axe" in window))) await root.evaluate(`${axe.source}; undefined`);
  return root.evaluate(async (html) => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const overflowing = [html, ...html.querySelectorAll(".scrolls")].filter((e) => e.scrollWidth > e.clientWidth);
    const breakable = [...html.querySelectorAll("main *")].filter(
      (element) =>
        getComputedStyle(element).whiteSpace !== "nowrap" &&
        [...element.childNodes].some((node) => node instanceof Text && /\de-\d/.test(node.data)),
    );
    return [
      ...serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      ...overflowing.map((element) => `overflow: ${element.textContent.slice(0, 80)}`),
      ...breakable.map((element) => `breakable: ${element.textContent.slice(0, 80)}`),
    ];
  });
}

/** What makes a topic show all that it has. */
const PREPARE = {
  "Test a value": (panel) => panel.enter("Value", "20"),
  async "Repeat the experiment"(panel) {
    await panel.field("Repeats").selectOption("200");
    await panel.button("Run").click();
    await panel.frame.getByRole("table", { name: "Coverage" }).waitFor();
  },
};

test("on every tab and topic at 320 px, axe finds nothing serious and nothing overflows", async ({ editor }) => {
  test.slow();
  const { panel } = editor;
  const times = [31.2, 18.4, 44.9, 27.5, 61.3, 22.8, 38.1, 52.6, 29.9, 71.4];
  await editor.open("access.csv", ["build,time", ...times.map((t, i) => `${"AB"[i % 2]},${1000 * t}ms`)].join("\n"));
  await editor.placeCursor("31200");
  await editor.command("Analyze Column");
  await panel.chooseModel("gamma");
  await panel.field("Split by").selectOption("build");
  await panel.button("Options").click();
  await panel.enter("Quantity", "1e-3*rate");
  await panel.frame.getByText("How much more data?").click();

  await editor.withPanelWidth(320, async () => {
    const seen = [];
    for (const tab of ["Compare", "Fit", "Likelihood", "Information", "Explore"]) {
      await panel.openTab(tab);
      const topics = await panel.field("Topic").getByRole("button").allTextContents();
      // A tab opens next time at the topic that it was left at.
      for (const topic of topics.length > 0 ? topics.toReversed() : [undefined]) {
        if (topic) await panel.button(topic).click();
        await PREPARE[topic]?.(panel);
        expect.soft(await faultsOf(editor), topic ?? tab).toEqual([]);
        seen.push(topic ?? tab);
      }
    }
    expect(seen).toHaveLength(13);

    await editor.analyze("access-trials.json", "[0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1]");
    await panel.button("Stopping rule").click();
    await panel.cells("Sequences", "Stopping rules").first().waitFor();
    expect.soft(await faultsOf(editor), "Stopping rule, where it applies").toEqual([]);
    await panel.chooseModel("typed");
    await panel.field("Log-density").waitFor();
    expect.soft(await faultsOf(editor), "A typed model").toEqual([]);
  });
});

test("axe finds nothing serious in a finite model", async ({ editor }) => {
  await editor.open("suits.md");
  await editor.command("Analyze Finite Model");
  await editor.panel.button("Observe 1").click();
  await editor.panel.frame.getByRole("table", { name: "Regions" }).waitFor();
  await editor.withPanelWidth(320, async () => expect(await faultsOf(editor)).toEqual([]));
});

test("the progress bar moves only if neither the system nor VS Code asks for reduced motion", async ({ editor }) => {
  const { page, panel } = editor;
  await editor.analyze("motion.json", "[1020, 980, 1100, 950, 1050]");
  await panel.settled();
  /** The animations that last any time, from a change of model until all is drawn. */
  async function motion(reducedMotion, inEditor, model) {
    await page.emulateMedia({ reducedMotion });
    const body = panel.frame.locator("body");
    await body.evaluate((element, reduce) => {
      element.classList.toggle("vscode-reduce-motion", reduce);
      const moving = (window.moving = new Set());
      window.watcher?.disconnect();
      window.watcher = new MutationObserver(() => {
        for (const animation of document.getAnimations())
          if (animation.effect.getTiming().duration)
            moving.add(animation.animationName ?? animation.transitionProperty);
      });
      window.watcher.observe(element, { subtree: true, childList: true, attributes: true });
    }, inEditor);
    await panel.chooseModel(model);
    await panel.chart(`Relative likelihood of ${model === "normal" ? "sd" : "rate"}`).waitFor();
    await panel.settled();
    return body.evaluate(() => [...window.moving]);
  }
  await panel.openTab("Likelihood");
  await panel.button("Curves").click();
  expect(await motion("no-preference", false, "exponential")).toEqual(["sweep"]);
  expect(await motion("reduce", false, "normal")).toEqual([]);
  expect(await motion("no-preference", true, "gamma")).toEqual([]);
  await page.emulateMedia({ reducedMotion: null });
});
