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
  await editor.page.keyboard.insertText("1100ms,1.3s\n");
  await expect(panel.body).toContainText("after's mean is 2.00 times before's");
  await panel.openTab("Likelihood");
});

test("one group is selected for compare, and its copy says which it is", async ({ editor }) => {
  const { panel } = editor;
  const rows = [10, 20, 60, 30].flatMap((hours) => [`${hours},1,old`, `${3 * hours},1,new`, `${hours + 1},0,spare`]);
  await editor.open("lots.csv", ["hours,failed,lot", ...rows].join("\n"));
  await editor.placeCursor("10,1");
  await editor.command("Analyze Column");
  await panel.chooseModel("exponential");
  await panel.field("Split by").selectOption("lot");
  await panel.field("Group").selectOption("old");
  await expect(panel.header).toContainText("only lot = old");
  await panel.button("Copy").click();
  await expect.poll(() => editor.clipboard()).toMatch(/n = 4[^]*Data: hours · events from failed · only lot = old$/);

  await editor.command("Select for Compare");
  await expect(editor.page.locator(".statusbar")).toContainText("Selected 4 values of one group");
  await panel.field("Group").selectOption("new");
  await expect(panel.header).toContainText("only lot = new");
  await editor.command("Compare with Selected");
  await expect(panel.header).toContainText("only lot new");
  await expect(panel.body).toContainText("lot new's median is 3.00 times lot old's");
  await panel.openTab("Likelihood");
});
