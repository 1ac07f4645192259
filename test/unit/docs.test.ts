import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MODELS_PAGE, modelsPage } from "../../scripts/models-page";

test("the models page is what `npm run docs` writes", async () => {
  expect(readFileSync(MODELS_PAGE, "utf8").replaceAll("\r\n", "\n")).toBe(await modelsPage());
});

test("the worked example is the model's file", () => {
  expect(readFileSync("docs/contributing.md", "utf8")).toContain(
    readFileSync("src/engine/models/half-normal.ts", "utf8"),
  );
});
