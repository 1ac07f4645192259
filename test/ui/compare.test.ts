import { expect, test } from "./fixtures";

test("one column is selected for compare, and another in another unit is compared with it", async ({ editor }) => {
  const { panel } = editor;
  await editor.open("builds.csv", "before,after\n100ms,0.3s\n200ms,0.6s\n600ms,1.8s\n");
  await editor.placeCursor("200ms");
  await editor.command("Select for Compare");
  await editor.placeCursor("0.6s");
  await editor.command("Compare with Selected");
  await panel.chooseModel("exponential");
  await panel.frame.getByRole("combobox", { name: "Compare" }).selectOption("mean");
  await expect(panel.body).toContainText("after's mean is 3.00 times before's");
  await expect(panel.cells("after − before", "Comparison").first()).toHaveText("600 ms");
  // Twice the log-likelihood ratio is 6·log(600²/(300·900)).
  await expect(panel.body).toContainText("statistic 1.73");
  await panel.settled();
  const peaks = (await panel.drawn("Likelihoods of mean", "likelihood")).map((curve) =>
    Math.round(curve.reduce((best, point) => (point.y > best.y ? point : best)).x),
  );
  expect(peaks).toEqual([300, 900]);

  await panel.button("Copy comparison").click();
  await expect.poll(() => editor.clipboard()).toMatch(/after's mean is 3.00 times before's[^]*after − before +600 ms/);

  await editor.placeCursor("100ms");
  await editor.page.keyboard.insertText("900ms,0.9s\n");
  await expect(panel.body).toContainText("after's mean is 2.00 times before's");
  await panel.openTab("Likelihood");
});
