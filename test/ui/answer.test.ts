import { expect, test } from "./fixtures";

const LIFETIMES = "[1020, 980, 1100, 950, 1050]";

/** Of the exponential rate for five values that sum to 5,100: with r = λ/λ̂, it is (r e^(1−r))^5. */
const relativeLikelihood = (rate) => (1020 * rate * Math.exp(1 - 1020 * rate)) ** 5;

test("five lifetimes give the exponential's estimate, information and region", async ({ editor }) => {
  const { panel } = editor;
  await editor.open("worked.py", `hours = ${LIFETIMES}\n`);
  await editor.select(LIFETIMES);
  await editor.command("Analyze Selection");
  await expect(panel.header).toContainText("n = 5");
  await expect(editor.page.locator('.monaco-editor.focused[data-uri$="worked.py"]')).toBeVisible();

  await editor.command("Choose Model");
  await editor.pick("Choose a model", "Exponential");
  await panel.enter("k", "0.1465");
  await expect(panel.cells("rate")).toHaveText(["9.80e-4", "3.52e-4 to 2.11e-3"]);

  await panel.openTab("Information");
  await expect(panel.cells("rate", "Standard errors")).toHaveText([
    "9.80392e-4",
    "4.38445e-4",
    /^3\.515[67]\de-4 to 2\.107[01]\de-3$/,
  ]);
  await expect(panel.cells("rate", "Observed information")).toHaveText(["5,202,000"]);
  await expect(panel.cells("rate", "Expected information")).toHaveText(["5,202,000"]);
  await expect(panel.body).toContainText("Log-likelihood −39.6378");

  await panel.button("Copy").click();
  await expect
    .poll(() => editor.clipboard())
    .toMatch(/^The Exponential model does not fit.*\n\nExponential · n = 5\n.*k = 0.1465.*\nrate +9.80e-4 +4.38e-4/);
});

test("the chart is the relative likelihood, and its shading follows the slider as it is dragged", async ({
  editor,
}) => {
  const { panel, page } = editor;
  await editor.analyze("slider.json", LIFETIMES);
  await panel.chooseModel("exponential");
  const [curve] = await panel.drawn("Relative likelihood of rate", "likelihood");
  expect(curve.length).toBeGreaterThan(30);
  for (const { x, y } of curve) expect(y).toBeCloseTo(relativeLikelihood(x), 6);

  const box = await panel.field("Likelihood cutoff").boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  for (const share of [0.6, 0.9]) {
    await page.mouse.move(box.x + share * box.width, box.y + box.height / 2, { steps: 5 });
    await expect(async () => {
      const k = Number(await panel.field("k").inputValue());
      expect(Math.log10(k)).toBeCloseTo(-3 * (1 - share), 0);
      const [shaded] = await panel.drawn("Relative likelihood of rate", "region");
      expect(relativeLikelihood(shaded[0].x)).toBeCloseTo(k, 5);
      expect(relativeLikelihood(shaded.at(-1).x)).toBeCloseTo(k, 5);
    }).toPass({ timeout: 10_000 });
  }
  await page.mouse.up();
});

test("the joint region of a normal model is the contour of its likelihood at k", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("joint.json", LIFETIMES);
  await panel.chooseModel("normal");
  await panel.enter("k", "0.2");
  // The mean is 1,020 and the mean squared deviation 2,760.
  const logRelative = (mean, sd) => 2.5 * (Math.log(2760 / sd ** 2) + 1 - (2760 + (mean - 1020) ** 2) / sd ** 2);
  await expect(async () => {
    const [ring] = await panel.drawn("Likelihood contours of mean and sd", "region");
    expect(ring.length).toBeGreaterThan(20);
    for (const { x, y } of ring) expect(Math.exp(logRelative(x, y))).toBeCloseTo(0.2, 1);
  }).toPass({ timeout: 10_000 });
});

test("the Fit tab draws the data under the fitted density", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("density.json", LIFETIMES);
  await panel.chooseModel("exponential");
  await expect(panel.cells("rate")).toHaveCount(2);
  await panel.openTab("Fit");
  const [curve] = await panel.drawn("Histogram", "fit");
  expect(curve.length).toBeGreaterThan(30);
  for (const { x, y } of curve) expect(y * 1020).toBeCloseTo(Math.exp(-x / 1020), 6);
  const [bars] = await panel.drawn("Histogram", "data");
  const area = bars.slice(1).reduce((sum, point, i) => sum + point.y * (point.x - bars[i].x), 0);
  expect(area).toBeCloseTo(1, 9);
});

test("Enter on the k that a level gave holds that k", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("held-k.json", "[1020, 980, 1100, 950, 1050]");
  await panel.chooseModel("exponential");
  await expect(panel.cells("rate").first()).toHaveText("9.80e-4");
  const k = await panel.field("k").inputValue();
  await panel.field("k").press("Enter");
  await panel.chooseModel("normal");
  await expect(panel.cells("sd")).toHaveCount(2);
  await expect(panel.field("k")).toHaveValue(k);
  await expect(panel.field("Level")).not.toHaveValue("95");
});

test("the empty panel offers an example", async ({ editor }) => {
  await editor.command("Open Panel");
  await editor.panel.button("Show an example").click();
  await expect(editor.panel.cells("mean").first()).toHaveText(/^1,020/);
});

test("the shading moves with the slider before any answer can have come", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("at-once.json", LIFETIMES);
  await panel.chooseModel("exponential");
  await panel.chart("Relative likelihood of rate").waitFor();
  await panel.settled();
  const shaded = await panel.field("Likelihood cutoff").evaluate(async (slider) => {
    slider.value = "-0.3";
    slider.dispatchEvent(new Event("input"));
    // No message is delivered between microtasks.
    await Promise.resolve();
    const { datasets } = window.Chart.getChart(document.querySelector("canvas")).data;
    return datasets.find(({ label }) => label === "region").data;
  });
  for (const { x } of [shaded[0], shaded.at(-1)]) expect(relativeLikelihood(x)).toBeCloseTo(10 ** -0.3, 2);
});

test("after quick changes of model, and a close in the middle of one, the curve is the last model's", async ({
  editor,
}) => {
  const { panel } = editor;
  await editor.analyze("quick.json", LIFETIMES);
  // The gamma has a rate too, so a stale curve of its would find a chart.
  const switchModels = async () => {
    for (const model of ["gamma", "exponential", "gamma", "exponential"])
      await panel.field("Model").selectOption(model);
  };
  const expectExponential = () =>
    expect(async () => {
      await panel.settled();
      const [curve] = await panel.drawn("Relative likelihood of rate", "likelihood");
      expect(curve.length).toBeGreaterThan(30);
      for (const { x, y } of curve) expect(y).toBeCloseTo(relativeLikelihood(x), 6);
    }).toPass({ timeout: 10_000 });

  await switchModels();
  await expectExponential();
  await switchModels();
  await editor.run("View: Close All Editor Groups");
  await editor.analyze("quick.json");
  await expectExponential();
});
