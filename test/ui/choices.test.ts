import { expect, test } from "./fixtures";

test("holding a parameter, asking for a quantity and giving a resolution change the answer", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("held.json", "[1020, 980, 1100, 950, 1050]");
  await panel.chooseModel("normal");
  await panel.button("Options").click();
  await panel.enter("mean", "1000");
  // The mean squared deviation from 1,000 is 3,160.
  await expect(panel.cells("sd").first()).toHaveText("56.2");
  await panel.enter("Quantity", "variance");
  await expect(panel.cells("variance").first()).toHaveText("3,160");

  await panel.enter("Quantity", "<b>nonsense");
  await expect(panel.frame.getByRole("alert")).toContainText("<b>nonsense");
  await expect(panel.cells("variance").first()).toHaveText("3,160");

  await panel.enter("Values are rounded to the nearest", "-1");
  await expect(panel.body).toContainText("Enter a number above 0.");
  await panel.enter("Values are rounded to the nearest", "50");
  // scipy, maximising the probabilities of the five intervals, gives 54.29.
  await expect(panel.cells("sd").first()).toHaveText("54.3");
});

test("a binomial asks for its trials", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("trials.json", "[3, 5, 4, 6, 2]");
  await panel.chooseModel("binomial");
  await expect(panel.frame.getByRole("alert")).toContainText("trials");
  await panel.enter("trials", "10");
  await expect(panel.cells("p").first()).toHaveText("0.400");
});

test("a value outside the support is named, and one click leads to it and another to a model that fits", async ({
  editor,
}) => {
  const { panel } = editor;
  await editor.analyze("support.json", "[\n  1.5,\n  -2.25,\n  3.5, 0.75\n]");
  await panel.chooseModel("gamma");
  await expect(panel.frame.getByRole("alert")).toContainText(/[-−]2\.25/);
  await panel.button("Go to line 3, column 3").click();
  await expect(editor.page.locator(".statusbar")).toContainText("Ln 3, Col 3");
  await panel.button(/^Use /).click();
  await expect(panel.cells("mean").first()).toHaveText("0.875");
});

test("an estimate on the boundary is explained, and its open end reaches the page as ∞", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("boundary.json", "[3, 4, 4, 5, 3, 4, 5, 4]");
  await panel.chooseModel("negative-binomial");
  await expect(panel.frame.getByRole("note")).toContainText("Estimate on the boundary");
  await expect(panel.cells("size")).toHaveText(["∞", /to ∞/]);
  await expect(panel.body).toContainText("The data set no upper limit on size.");
});

test("a region in two pieces is listed and shaded as two", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("pieces.json", "[-10.5, -10, 10, 10.4]");
  await panel.chooseModel("cauchy");
  await panel.button("Options").click();
  await panel.enter("scale", "1");
  await expect(panel.cells("location").last()).toHaveText(/^−.* to −.* or .* to /);
  await expect.poll(() => panel.drawn("Relative likelihood of location", "region")).toHaveLength(2);
});

test("any two of three parameters can be contoured", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("peaks.txt");
  await panel.chooseModel("gev");
  await panel.field("Up").selectOption("shape");
  await expect.poll(() => panel.drawn("Likelihood contours of location and shape", "region")).toHaveLength(1);
});

test("text that can be read in two ways offers the choice", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("columns.csv", "width,height\n1.5,10.5\n2.5,20.5\n3.5,36.5\n");
  await panel.button(/height/).click();
  await panel.chooseModel("normal");
  await expect(panel.cells("mean").first()).toHaveText("22.5");
});

test("text without numbers and constant data get their cause, and no chart", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("words.txt", "nothing to see here");
  await expect(panel.frame.getByRole("alert")).toContainText(/number/);
  await editor.analyze("constant.json", "[2.5, 2.5, 2.5]");
  await panel.chooseModel("normal");
  await expect(panel.frame.getByRole("alert")).toContainText("2.5");
  await expect(panel.frame.locator("canvas")).toHaveCount(0);
});

test("a held mean leaves the headline to the sd", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("held-headline.json", "[1020, 980, 1100, 950, 1050]");
  await panel.chooseModel("normal");
  await panel.button("Options").click();
  await panel.enter("mean", "1000");
  // √(15,800 / 5).
  await expect(panel.body).toContainText("The best estimate of the sd is 56.2.");
  await expect(editor.status).toContainText("Normal: sd 56.2");
  await expect(panel.cells("mean")).toHaveCount(0);
});
