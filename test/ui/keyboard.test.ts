// No test here uses the pointer or sets a value directly, once the panel is open.
import { expect, test } from "./fixtures";

const MOST_STOPS = 60;

/** The focus is on a control of the page, which shows it. */
const expectVisibleFocus = ({ panel }) =>
  expect
    .poll(() =>
      panel.frame.locator("html").evaluate(() => {
        const focused = document.activeElement;
        const { outlineStyle, outlineWidth, outlineColor, opacity } = getComputedStyle(focused);
        const isMarked = outlineStyle !== "none" && parseFloat(outlineWidth) > 0 && !/, 0\)$/.test(outlineColor);
        const isShown = document.hasFocus() && focused !== document.body && isMarked && opacity === "1";
        return isShown || focused.outerHTML.slice(0, 120);
      }),
    )
    .toBe(true);

/** Presses Tab or Shift+Tab until a control has the focus, which must show at every stop. */
async function reach(editor, control) {
  const keyTowards = (element) => {
    if (element === document.activeElement) return undefined;
    const isAhead = document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    return isAhead ? "Tab" : "Shift+Tab";
  };
  for (let stops = 0, key; (key = await control.evaluate(keyTowards)); stops++) {
    expect(stops, `Tab reaches ${control}`).toBeLessThan(MOST_STOPS);
    await editor.press(key);
    await expectVisibleFocus(editor);
  }
}

/** Presses keys on a control, or types text and Enter in it. The focus must outlast the answer. */
async function use(editor, control, ...keys) {
  await reach(editor, control);
  for (const key of keys) {
    if (key.text === undefined) await editor.press(key);
    else {
      // VS Code relays Select All to the page later, when it could take in the first character typed.
      await editor.press("End", "Shift+Home");
      await editor.page.keyboard.type(key.text);
      await editor.press("Enter");
    }
  }
  await editor.panel.settled();
  await expectVisibleFocus(editor);
}

async function enterPanel(editor) {
  await editor.panel.settled();
  await editor.run("View: Focus Next Editor Group");
  await expect.poll(() => editor.panel.body.evaluate(() => document.hasFocus())).toBe(true);
}

test("the pickers, the cutoff, the quantity box and a typed model work by keyboard", async ({ editor }) => {
  const { panel } = editor;
  const rows = [10, 20, 60, 30].flatMap((hours) => [`${hours},${hours + 5},old`, `${3 * hours},${3 * hours + 5},new`]);
  await editor.open("keys.csv", ["hours,spare,lot", ...rows].join("\n"));
  await editor.placeCursor("10,15");
  await editor.command("Analyze Column");
  await enterPanel(editor);

  await use(editor, panel.button("Pin"), "Space");
  await expect(panel.button("Pinned")).toBeFocused();
  await use(editor, panel.button("More columns"), "Enter");
  await use(editor, panel.field("Split by"), "End");
  await expect(panel.body).toContainText("new's median is 3.00 times old's");
  await use(editor, panel.field("Group"), "ArrowDown");
  await expect(panel.header).toContainText("only lot = old");
  await expect(panel.field("Group")).toBeFocused();

  await use(editor, panel.model, ..."Expo");
  await expect(panel.cells("rate").first()).toHaveText("0.0333");
  await use(editor, panel.frame.getByRole("combobox", { name: "Compare" }), "End");
  await expect(panel.body).toContainText("new's rate is 0.333 times old's");
  await use(editor, panel.button("Options"), "Enter");
  await use(editor, panel.field("rate"), { text: "0.05" });
  await expect(panel.body).toContainText("Fixed: rate = 0.05");
  await use(editor, panel.field("rate"), "ControlOrMeta+A", "Backspace", "Enter");
  await expect(panel.cells("rate").first()).toHaveText("0.0333");

  await use(editor, panel.field("k"), { text: "0.1" });
  await use(editor, panel.field("Likelihood cutoff"), "ArrowRight");
  await expect(panel.field("k")).toHaveValue("0.105");
  await use(editor, panel.field("Presets"), "End");
  await expect(panel.field("Level")).toHaveValue("99");

  await use(editor, panel.field("Quantity"), { text: "2/rate" });
  await expect(panel.cells("2/rate").first()).toHaveText("60.0");
  await expect(panel.field("Quantity")).toBeFocused();
  await use(editor, panel.button("Remove 2/rate"), "Enter");
  await expect(panel.button("Add")).toBeFocused();
  await use(editor, panel.frame.locator("summary", { hasText: "How much more data?" }), "Enter");
  await use(editor, panel.field("Within ±"), { text: "10" });

  await use(editor, panel.model, "End");
  await use(editor, panel.field("Where"), { text: "x > 0, m > 0" });
  await reach(editor, panel.field("Log-density"));
  await editor.page.keyboard.type("-log(m) - x/m");
  await use(editor, panel.button("Fit"), "Enter");
  await expect(panel.cells("m").first()).toHaveText("30.0");
  await expect(panel.field("Where")).toBeFocused();
});

test("every tab and topic works by keyboard", async ({ editor }) => {
  test.slow();
  const { panel } = editor;
  await editor.analyze("keys.json", "[1020, 980, 1100, 950, 1050]");
  await enterPanel(editor);
  const tab = panel.frame.getByRole("tab", { selected: true });
  const content = panel.frame.getByRole("tabpanel");
  const topic = (name) => use(editor, panel.button(name), "Enter");
  const turn = async (key, name) => {
    await use(editor, tab, key);
    await expect(tab).toHaveText(name);
    await expect(tab).toBeFocused();
  };

  await turn("Home", "Likelihood");
  await turn("ArrowRight", "Fit");
  await use(editor, panel.button(/^Show all/), "Enter");
  await use(editor, panel.button("Gamma"), "Enter");
  await expect(panel.cells("shape")).toHaveCount(2);
  await expect(panel.button("Gamma")).toBeFocused();
  await use(editor, panel.field("Overlay"), "ArrowDown");
  await reach(editor, panel.button("Save PNG").last());

  await turn("ArrowLeft", "Likelihood");
  await topic("Test a value");
  await use(editor, panel.field("About"), "End");
  await expect(panel.field("About")).toBeFocused();
  await use(editor, panel.field("Value"), { text: "1000" });
  await expect(content).toContainText("mean = 1,000 has relative likelihood");
  await topic("Relabel");
  await topic("Curves");
  await use(editor, panel.field("Wald approximation"), "Space");
  await expect(panel.field("Wald approximation")).toBeChecked();
  await editor.press("Space");

  await turn("End", "Explore");
  await topic("Repeat the experiment");
  await use(editor, panel.field("Repeats"), "Home");
  await use(editor, panel.button("Run"), "Enter");
  await use(editor, panel.field("Wanted coverage"), { text: "90" });
  await expect(panel.field("Wanted coverage")).toBeFocused();
  await topic("Data accumulating");
  await use(editor, panel.field("Observations so far"), "ArrowLeft");
  await expect(content).toContainText("After 4 observations");
  await topic("Stopping rule");
  await expect(content).toContainText("This is about successes and failures");
  await topic("Probability or likelihood");
  await use(editor, panel.field("x"), { text: "990" });
  const slider = content.getByRole("slider");
  const start = await slider.getAttribute("aria-valuetext");
  await use(editor, slider, "ArrowRight");
  await expect(slider).not.toHaveAttribute("aria-valuetext", start);

  await turn("ArrowLeft", "Information");
  for (const name of ["Sufficiency", "Sample size", "Formulas and I(θ)", "Fisher information"]) {
    await topic(name);
    await expect(panel.button(name)).toHaveAttribute("aria-pressed", "true");
    await reach(editor, content.locator("button, input, select, [tabindex]").last());
  }
  await turn("Home", "Likelihood");
});

test("a finite model works by keyboard", async ({ editor }) => {
  const { panel } = editor;
  await editor.open("suits.md");
  await editor.command("Analyze Finite Model");
  await enterPanel(editor);
  await use(editor, panel.button("Observe 4"), "Enter");
  await expect(panel.body).toContainText("♦ > ♠ > ♥");
  await expect(panel.button("Observe 4")).toBeFocused();
  await use(editor, panel.button("Remove 4"), "Enter");
  await use(editor, panel.button("Observe 1"), "Space");
  await use(editor, panel.field("Group the rows"), "Space");
  for (const row of ["♥", "♦"]) await use(editor, panel.field(`Group of ${row}`), { text: "red" });
  await expect(panel.body).toContainText("red > ♠");
  await expect(panel.field("Group of ♦")).toBeFocused();
});
