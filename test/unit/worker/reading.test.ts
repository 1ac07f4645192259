import { expect, test } from "vitest";
import { FORMATS } from "../../../src/report/export/formats";
import { service } from "../../../src/worker/service";

const selected = (text, language = "plaintext", options = {}) => ({
  kind: "selection",
  text: new Blob([text]),
  parts: [{ start: { line: 0, column: 0, offset: 0 }, length: text.length }],
  language,
  options,
});

const ask = (input, name, args = {}, choices = {}) =>
  service.answer(service.hold(input), { name, args, choices }, { checkpoint: async () => {} });

const LIFE = "hours,failed,units,lot\n10,1,2,old\n71,1,1,new\n20,1,1,old\n83,0,4,new\n50,0,3,old\n97,1,1,new\n";
const life = () => selected(LIFE, "csv", { column: "hours", event: "failed", weights: "units", group: "lot" });
const cutoff = { level: 0.95 };
const exported = async (format) =>
  (
    await ask(
      life(),
      "exported",
      { format, cutoff, answers: ["decimal commas"] },
      { group: "old", model: "exponential" },
    )
  ).value;

test.each(FORMATS.filter((format) => format !== "json"))("%s says how the data were read", async (format) => {
  expect(await exported(format)).toContain(
    "Read with events from failed, frequencies from units, only lot = old, decimal commas.",
  );
});

test("JSON names the columns and the group", async () => {
  const { read, fits } = JSON.parse(await exported("json"));
  expect(read).toMatchObject({
    group: "old",
    columns: { column: "hours", event: "failed", weights: "units", group: "lot" },
  });
  // Three failures in 2·10 + 20 + 3·50 hours.
  expect(fits[0].parameters.rate.estimate).toBeCloseTo(3 / 190, 12);
});

test.each(["scipy", "r"])("%s code holds the rows of the chosen group, and no others", async (format) => {
  const code = (await exported(format)).replace(/^#.*/gm, "");
  const arrays = [...code.matchAll(/^(\w+) (?:=|<-) (?:np\.array\(\[|c\()([\d, ]+)/gm)].map(
    ([, name, values]) => `${name}: ${values}`,
  );
  expect(arrays.slice(0, 4)).toEqual(["exact: 10, 20", "exact_weights: 2, 1", "above: 50", "right_weights: 3"]);
});

const pair = (groups) => ({ kind: "pair", sides: [life(), life()], labels: ["a.csv", "b.csv"], groups, options: {} });

test("each side of a comparison keeps its group and says how it was read", async () => {
  const { value } = await ask(pair(["old", "new"]), "data");
  expect(value.groups).toEqual([
    { name: "lot old", n: 6 },
    { name: "lot new", n: 6 },
  ]);
  expect(value.notes).toContain("events from failed in lot new");
  const args = { names: ["lot old", "lot new"], of: "rate", cutoff };
  const { comparison } = (await ask(pair(["old", "new"]), "comparison", args, { model: "exponential" })).value;
  expect(comparison.ratio.estimate).toBeCloseTo(2 / 500 / (3 / 190), 9);

  expect((await ask(pair(["old", "old"]), "data")).value.notes).toContain("only lot = old in b.csv");
  expect((await ask(pair(["gone", ""]), "data")).problem.message).toMatch(/"gone" .* is no longer there/);
});

test("the fingerprint tells apart the three ways to censor a count", async () => {
  const fingerprint = async (input) => (await ask(input, "data")).value.fingerprint;
  const flagged = selected("count,seen\n1,1\n2,1\n5,0\n", "csv", { column: "count", event: "seen" });
  const [plain, inclusive, exclusive] = await Promise.all(
    [flagged, selected("1, 2, 5+"), selected("1, 2, >5")].map(fingerprint),
  );
  expect(new Set([plain, inclusive, exclusive]).size).toBe(3);
  expect(await fingerprint(selected("1 2 5+"))).toBe(inclusive);
});
