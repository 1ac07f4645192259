import { expect, test } from "./fixtures";

const BULBS = "[1020, 980, 1100, 950, 1050]";

test("the Likelihood tab: scales, the quadratic, presets, tests and relabelling", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("theory-likelihood.json", BULBS);
  await panel.chooseModel("exponential");
  await panel.field("Presets").selectOption("k = 1/8");
  await expect(panel.field("k")).toHaveValue("0.125");
  await panel.field("Wald approximation").check();
  await panel.field("Show").selectOption("Log-likelihood");
  // (1 ± √(2 log 8 / 5))/1020.
  await expect(panel.body).toContainText("8.63e-5 to 1.87e-3 (± 2.04 standard errors)");
  const [quadratic] = await panel.drawn("Log relative likelihood of rate", "Wald");
  for (const { x, y } of quadratic) expect(y).toBeCloseTo(-2.5 * (1020 * x - 1) ** 2, 6);
  await panel.field("Show").selectOption("Score");
  const [score] = await panel.drawn("Score of rate", "score");
  expect(score.length).toBeGreaterThan(50);
  for (const { x, y } of score) expect(y).toBeCloseTo(5 / x - 5100, 3);

  await panel.button("Test a value").click();
  await panel.chart("Likelihood ordering").click();
  await expect(panel.body).toContainText("has relative likelihood");
  await panel.enter("Value", "0.0005");
  await panel.enter("Against", "0.003");
  // r = 0.51, and (r e^(1−r))⁵ = 0.3998; the ratio is 6⁻⁵ e^12.75.
  await expect(panel.body).toContainText("relative likelihood 0.400, so it is inside");
  await expect(panel.body).toContainText("44.3 times as probable under 5e-4");
  await expect(panel.cells("Likelihood ratio", "Tests")).toHaveText(["1.833", "0.176"]);

  await panel.button("Relabel").click();
  await expect(panel.cells("Estimate", "Relabelling")).toHaveText(["9.80e-4", "1,020"]);
  await expect(panel.cells("Information", "Relabelling")).toHaveText(["5,202,000", "4.806e-6"]);

  await panel.button("Curves").click();
  await panel.chooseModel("normal");
  await expect.poll(() => panel.drawn("Likelihood contours", "Wald")).toHaveLength(1);
});

test("the Information tab: matrices, I(θ), sample size and sufficiency", async ({ editor }) => {
  const { panel } = editor;
  // 25 values with mean 100 and variance 144.
  await editor.analyze(
    "theory-information.json",
    JSON.stringify([...Array(23).fill(100), 100 - 1800 ** 0.5, 100 + 1800 ** 0.5]),
  );
  await panel.chooseModel("normal");
  await panel.openTab("Information");
  await panel.field("View sd as").selectOption("variance");
  await expect(panel.cells("variance", "Expected information")).toHaveText(["0", "6.02816e-4"]);
  await expect(panel.cells("variance", "Cramér–Rao bound").last()).toHaveText("40.7294");
  await expect(panel.body).toContainText("Orthogonal");

  await panel.chooseModel("exponential");
  await panel.button("Formulas and I(θ)").click();
  const [curve] = await panel.drawn("Expected information about rate", "information");
  for (const { x, y } of curve) expect(y * x * x).toBeCloseTo(1, 9);
  await panel.button("Sample size").click();
  await expect(panel.body).toContainText("within ±5% at 95% takes about 1,537 observations");
  await panel.button("Sufficiency").click();
  await expect(panel.frame.locator(".equation strong")).toHaveText("2,500");
  await panel.chooseModel("weibull");
  await expect(panel.body).toContainText("Only the ordered sample suffices");
});

test("the Explore tab: two readings, accumulating, repeating and stopping", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("theory-explore.json", BULBS);
  await panel.chooseModel("exponential");
  await panel.openTab("Explore");
  await expect(panel.body).toContainText("area under the likelihood is 9.07e-7");
  await panel.chart("Likelihood over rate").click();
  await expect(async () => {
    const [[point]] = await panel.drawn("Likelihood over rate", "shared");
    expect(point.x).toBeGreaterThan(0.002);
    expect((await panel.drawn("Distribution of x", "shared"))[0][0].y).toBeCloseTo(
      point.x * Math.exp(-1050 * point.x),
      10,
    );
  }).toPass();

  await panel.button("Data accumulating").click();
  await expect(panel.body).toContainText("After 5 observations");
  await panel.field("Observations so far").fill("1");
  await expect(panel.body).toContainText(/After 2 observations, rate is (1.00e-3|0.00100)/);
  await panel.button("Play").click();
  await expect(panel.body).toContainText("After 5 observations, rate is 9.80e-4");

  await panel.button("Repeat the experiment").click();
  await panel.enter("Sample size", "100000");
  await panel.button("Run").click();
  await panel.button("Cancel").click();
  await panel.enter("Sample size", "5");
  await panel.enter("True rate", "0.001");
  await panel.button("Run").click();
  await expect(panel.cells("Score, variance", "Identities").last()).toHaveText("I = 5,000,000");
  const offer = panel.button(/^Use k = /);
  const k = (await offer.textContent()).split("= ")[1];
  await offer.click();
  await expect(panel.field("k")).toHaveValue(k);
  await expect(panel.cells("Likelihood, as set above", "Coverage").last()).toHaveText(/^95\.\d% ± 0\.7/);
  await panel.chooseModel("uniform");
  await panel.field("Repeats").selectOption("200");
  await panel.button("Run").click();
  await expect(panel.body).toContainText("The identities fail here");

  await panel.button("Stopping rule").click();
  await expect(panel.body).toContainText("This is about successes and failures");
  await editor.analyze("theory-trials.json", "[0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1]");
  await expect(panel.cells("Sequences", "Stopping rules")).toHaveText(["220", "55"]);
  await expect(panel.cells("p-value", "Stopping rules")).toHaveText(["0.0730", "0.0327"]);
});

test("a finite model gives the ordering and the regions, survives a reload and follows edits", async ({ editor }) => {
  const { panel, page } = editor;
  await editor.open("suits.md");
  await editor.command("Analyze Finite Model");
  await panel.button("Observe 4").click();
  await expect(panel.body).toContainText("♦ > ♠ > ♥");
  await panel.button("Remove 4").click();
  await panel.button("Observe 1").click();
  await expect(panel.cells("3/8 < k ≤ 3/4", "Regions")).toHaveText(["1/4", "{♠, ♥}"]);
  await panel.field("Group the rows").check();
  await panel.enter("Group of ♥", "red");
  await panel.enter("Group of ♦", "red");
  await expect(panel.body).toContainText("red > ♠");
  await expect(panel.body).toContainText("one choice among several");

  await Promise.all([page.waitForEvent("load"), editor.run("Developer: Reload Window")]);
  await expect(panel.body).toContainText("red > ♠", { timeout: 40_000 });

  await editor.placeCursor("| ♦");
  await editor.press("End", "ArrowLeft", "ArrowLeft");
  await page.keyboard.type("0");
  await expect(panel.frame.getByRole("alert")).toContainText('Row "♦" sums to 11/20, not 1');
});

test("the walkthrough opens the bulbs at each step", async ({ editor }) => {
  const { panel, page } = editor;
  await editor.open("lifetimes.py");
  await editor.command("Learn Likelihood");
  await page.getByRole("button", { name: "Show the likelihood", exact: true }).click();
  await expect(page.locator(".tab", { hasText: "Setup" })).toHaveCount(0);
  await expect(panel.cells("rate").first()).toHaveText("9.80e-4");
  // Beside the panel there is no room for a step's Markdown, and VS Code may have moved on to the second step.
  await expect(page.locator(".getting-started-step.expanded").getByText("simplest one to learn on")).toBeInViewport();
  await page.getByText("Tell it from probability", { exact: true }).click();
  await page.getByRole("button", { name: "Show both readings", exact: true }).click();
  await expect(page.locator(".getting-started-step .codicon.complete")).toHaveCount(2);
  await expect(panel.body).toContainText("area under the likelihood is 9.07e-7");
  await page.getByText("Check the promise", { exact: true }).click();
  await expect(page.getByText("Choose Normal as the model")).toBeInViewport();
});

test("the outcomes of 0/1 data go by their values", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("theory-passes.txt", "200/200");
  await expect(panel.body).toContainText("With no 0s in 200, the rate of 0s is under 1.49%.");
  await panel.openTab("Explore");
  await panel.button("Stopping rule").click();
  await expect(panel.body).toContainText("until the number of 1s reached 200");
  await expect(panel.body).not.toContainText(/failure|success/);
  await expect(panel.body).toContainText("no misfit (p-value 1)");
  await panel.button("Probability or likelihood").click();
  await panel.openTab("Likelihood");
});
