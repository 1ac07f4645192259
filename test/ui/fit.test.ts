import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";

const BUILD_A = readFileSync("examples/app.log", "utf8").split("\n").slice(0, 400).join("\n");

/** The first eight values are far above the rest. */
const times = Array.from({ length: 40 }, (_, i) => (i < 8 ? 90 : 10) + ((i * 7) % 11) / 10 + 0.05);
const WARMING = `times = [${times.map((value) => value.toFixed(2)).join(", ")}]\n`;

test("a misfit is said in the panel, the status bar and the copy, and the data's own p99 always leads", async ({
  editor,
}) => {
  const { panel, status } = editor;
  await editor.analyze("misfit.log", BUILD_A);
  await panel.enter("Quantity", "quantile(0.99)");
  await expect(panel.cells("quantile(0.99), data alone").first()).toHaveText("1,200 ms");
  const sentence = panel.frame.locator("main > .sentence").first();
  await sentence.evaluate((element) => {
    window.said = [];
    const record = () => window.said.push(element.textContent);
    new MutationObserver(record).observe(element, { characterData: true, childList: true, subtree: true });
  });

  await panel.chooseModel("lognormal");
  await expect(panel.field("Warnings")).toContainText("The Lognormal model does not fit");
  await expect(panel.cells("quantile(0.99)")).toHaveText(["171 ms", /the model does not fit/]);
  const said = await sentence.evaluate(() => window.said);
  expect(said.at(-1)).toContain("From the data alone, quantile(0.99) is 1,200 ms");
  expect(said.join()).not.toContain("171");
  await expect(status).toContainText(/data alone 1,200 ms.*poor fit/);

  await editor.command("Copy Result");
  await expect.poll(() => editor.clipboard()).toMatch(/^The Lognormal model does not fit.*\n.*1,200 ms/);
});

test("the hover gains its warnings when the checks end", async ({ editor }) => {
  await editor.open("warm.py", WARMING);
  const hover = await editor.hover("90.75");
  await expect(hover).toContainText(/the first 8 run higher than the rest[^]*n = 40/);
  await expect(hover.getByText("do not look independent")).toBeInViewport();
});

test("the Fit tab chooses a model by its row, overlays another and switches kind, below the data still needed", async ({
  editor,
}) => {
  const { panel } = editor;
  await editor.analyze("ranking.json", "[1020, 980, 1100, 950, 1050]");
  await panel.openTab("Fit");
  await panel.button(/^Show all/).click();
  // The log-likelihood is −5(log 1020 + 1); AICc adds 10/3 to twice its negative, and BIC log 5.
  await expect(panel.cells("Exponential", "Ranking")).toHaveText(["−39.64", "82.61", "80.89", "<0.01", ""]);
  await panel.cells("Exponential", "Ranking").first().click();
  await expect(panel.field("Warnings")).toContainText("The Exponential model does not fit");

  await panel.frame.getByText("How much more data?").click();
  // The standard error of an exponential mean is mean/√n, so n = (1.96/0.05)².
  await expect(panel.body).toContainText(/a model that does not fit.*mean within ±5% at 95% takes about 1,537 obs/);

  await panel.field("Overlay").selectOption("Uniform");
  await panel.settled();
  const [fitted] = await panel.drawn("Upper tail", "fit");
  expect(fitted.length).toBeGreaterThan(30);
  for (const { x, y } of fitted) expect(y).toBeCloseTo(Math.exp(-x / 1020), 6);
  const [rival] = await panel.drawn("Q–Q", "rival");
  expect(rival.map(({ x }) => Math.round(x))).toEqual([965, 995, 1025, 1055, 1085]);

  await panel.frame.getByText("Why others are left out").click();
  await expect(panel.body).toContainText("it is ranked only from 12 values");
  await panel.button("Treat as counts").click();
  await expect(panel.cells("Poisson", "Ranking")).toHaveCount(5);
  await panel.button("Treat as measurements").click();
  await expect(panel.model).toHaveValue("");
});

test("nothing moves when a misfit is found, and a warning that is cut short opens", async ({ editor }) => {
  const { panel } = editor;
  await editor.analyze("steady.log", BUILD_A);
  await panel.enter("Quantity", "quantile(0.99)");
  await panel.cells("quantile(0.99)").first().waitFor();

  /** Where the tabs were each time that the page changed, by whether the warning had come. */
  async function placesUnder(model, label) {
    await panel.body.evaluate((main, model) => {
      const places = (window.places = { before: new Set(), after: new Set() });
      window.observer?.disconnect();
      window.observer = new MutationObserver(() => {
        if (main.querySelector("#model").value !== model || main.ariaBusy === "true") return;
        const when = main.querySelector('[aria-label="Warnings"]') ? "after" : "before";
        places[when].add(main.querySelector('[role="tablist"]').offsetTop);
      });
      window.observer.observe(main, { subtree: true, childList: true, attributes: true });
    }, model);
    await panel.chooseModel(model);
    await expect(panel.field("Warnings")).toContainText(`The ${label} model does not fit`);
    await panel.settled();
    const [before, after] = await panel.body.evaluate(() => Object.values(window.places).map((set) => [...set]));
    expect(before).toHaveLength(1);
    expect(after).toEqual(before);
  }

  await placesUnder("lognormal", "Lognormal");
  await editor.withPanelWidth(320, async () => {
    await placesUnder("weibull", "Weibull");
    await editor.analyze("two-warnings.py", WARMING);
    await panel.chooseModel("normal");
    await expect(panel.field("Warnings")).toContainText(/Normal model does not fit.*do not look independent/);
    const hidden = () =>
      panel
        .field("Warnings")
        .locator("p")
        .first()
        .evaluate((p) => p.scrollHeight - p.clientHeight);
    expect(await hidden()).toBeGreaterThan(0);
    await panel.button("More").click();
    await expect.poll(hidden).toBe(0);
  });
});
