import { expect, test } from "./fixtures";

test("a long check can be cancelled and resumed, and holds up neither a hover nor another model", async ({
  editor,
}) => {
  const { panel } = editor;
  const rows = Array.from({ length: 1000 }, (_, i) => {
    const x = -10 * Math.log((((i + 1) * 37) % 1001) / 1001);
    return `${x.toFixed(3)},${(x + 1 + i / 1000).toFixed(3)}`;
  });
  await editor.open("slow.csv", ["lower,upper", ...rows].join("\n"));
  await editor.command("Analyze Column");
  await panel.chooseModel("typed");
  // Its tails are integrated for each interval of each simulated sample.
  await panel.field("Log-density").fill("log(a/s) + (a-1)*log(x/s) - (x/s)^a");
  await panel.enter("Where", "x > 0, a > 0, s > 0");
  await expect(panel.cells("s")).toHaveCount(2);

  await panel.button("Cancel").click();
  await expect(panel.field("Checks")).toHaveText("The fit could not be checked. You cancelled it.");
  await panel.settled();
  await expect(panel.cells("s")).toHaveCount(2);

  await panel.button("Resume").click();
  await editor.open("meanwhile.py", "x = [1.5, 2.5, 4.5, 7.5]\n");
  await expect(await editor.hover("2.5")).toContainText("n = 4");
  await expect(panel.field("Checks")).toHaveText("Checking the fit…");

  await panel.chooseModel("exponential");
  await expect(panel.cells("rate")).toHaveCount(2);
});
