// The recipes of docs/recipes.md, each from its example file to the answer in at most four actions.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";

/** A copy, since choices are remembered by file and other tests use the examples too. */
const openExample = (editor, name) => editor.open(`journey-${name}`, readFileSync(`examples/${name}`, "utf8"));

test("when have 10% failed?", async ({ editor }) => {
  const { panel } = editor;
  await openExample(editor, "life.csv");
  await editor.command("Analyze Column");
  await panel.chooseModel("weibull");
  await expect(panel.cells("shape")).toHaveCount(2);
  await panel.enter("Quantity", "quantile(0.1)");
  await panel.enter("k", "0.1465");
  await expect(panel.header).toContainText("n = 24 · 15 censored");
  // 11,436, and 3,933 to 19,407.
  await expect(panel.cells("quantile(0.1)")).toHaveText(["11,400", "3,930 to 19,400"]);
});

test("what is p99, and is build B slower?", async ({ editor }) => {
  const { panel } = editor;
  await openExample(editor, "app.log");
  await editor.placeCursor("30.6ms");
  await editor.command("Analyze Numbers Like This");
  await panel.enter("Quantity", "quantile(0.99)");
  await expect(panel.cells("quantile(0.99), data alone").first()).toHaveText(/^1,\d{3} ms$/);
  await panel.field("Split by").selectOption("build");
  await expect(panel.cells("quantile(0.99)").first()).toHaveText(/^1,\d{3} ms$/);
  await panel.enter("Level", "95");
  await expect(panel.body).toContainText(
    /B's median is 1\.(19|20)\d? times A's, 1\.1[12]\d? to 1\.(29|30).*B's is higher/,
  );
  await panel.field("Group").selectOption("A");
  await expect(panel.header).toContainText("only build = A");
  await panel.chooseModel("lognormal");
  await expect(panel.cells("quantile(0.99)").first()).toHaveText("171 ms");
  await expect(panel.cells("quantile(0.99), data alone").first()).toHaveText("1,200 ms");
});

test("how flaky can the test still be?", async ({ editor }) => {
  await editor.analyze("journey-before.json", "[1020, 980, 1100, 950, 1050]");
  await editor.panel.enter("k", "0.1465");
  await openExample(editor, "flaky.md");
  await editor.select("0/200");
  // The k left from other data is the level 1 − k here.
  await expect(editor.status).toContainText(/Bernoulli.* at 85\.[34]%\)/);
  await editor.status.click();
  await editor.panel.enter("Level", "0.95");
  await editor.panel.field("Level").blur();
  await expect(editor.panel.field("Level")).toHaveValue("95");
  // 1 − 0.05^(1/200), and log 0.05 / log 0.999.
  await expect(editor.panel.body).toContainText(
    "the rate of 1s is under 1.49%. It would take 2,995 runs in a row without a 1 to show a rate under 0.1% at 95% confidence.",
  );
});

test("what is the 100-year level?", async ({ editor }) => {
  const { panel } = editor;
  await openExample(editor, "peaks.txt");
  await editor.command("Analyze Column");
  await panel.chooseModel("gev");
  await expect(panel.cells("shape")).toHaveCount(2);
  await panel.enter("Quantity", "quantile(0.99)");
  await panel.enter("k", "0.1465");
  // 35,136, and 27,290 to 67,869.
  await expect(panel.cells("quantile(0.99)")).toHaveText(["35,100", "27,300 to 67,900"]);
});

test("how overdispersed are the counts?", async ({ editor }) => {
  const { panel } = editor;
  await openExample(editor, "counts.csv");
  await editor.command("Analyze Column");
  await panel.chooseModel("negative-binomial");
  await expect(panel.cells("size")).toHaveCount(2);
  await panel.enter("k", "0.1465");
  await expect(panel.header).toContainText("n = 134");
  await expect(panel.cells("size")).toHaveText(["0.641", "0.433 to 0.965"]);
});
