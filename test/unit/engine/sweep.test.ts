import { expect, test } from "vitest";
import { outcomeOf, sweepCase } from "./sweep";

test("a slice of the sweep gives only valid fits and named refusals", () => {
  const outcomes = Array.from({ length: 1000 }, (_, seed) => [seed, outcomeOf(sweepCase(seed))]);
  expect(outcomes.filter(([, outcome]) => outcome !== "fitted" && outcome !== "refused")).toEqual([]);
  expect(outcomes.filter(([, outcome]) => outcome === "fitted").length).toBeGreaterThan(500);
});
