import { buildSync } from "esbuild";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { bundles } from "../../scripts/bundles";
import { LONGEST_ROW, MOST_VALUES } from "../../src/input/limits";

const outdir = mkdtempSync(join(tmpdir(), "lens-cli-"));
buildSync({ ...bundles.cli, outdir });
afterAll(() => rmSync(outdir, { recursive: true }));

/** The command line must refuse in a few lines, before it runs out of heap or is killed as hung. */
function refusal(input, args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--max-old-space-size=128", join(outdir, "cli.js"), ...args.split(" ")],
    { input, encoding: "utf8", timeout: 45_000 },
  );
  expect({ status, stdout }, stderr.slice(0, 500)).toEqual({ status: 2, stdout: "" });
  expect(stderr.length).toBeLessThan(1000);
  return stderr;
}

const DEEP = 1_000_000;

test.each([
  ["nothing", () => "", "fit -", /no (numbers|values)|empty/i],
  ["blank lines", () => " \n".repeat(DEEP), "fit -", /no (numbers|values)|empty/i],
  ["one endless rule", () => "-".repeat(DEEP), "fit -", /not a number/],
  ["zero bytes", () => Buffer.alloc(10_000_000), "fit -", /not text/],
  ["a compressed file", () => gzipSync(Array.from({ length: 9999 }, (_, i) => i).join("\n")), "fit -", /not text/],
  ["deep arrays", () => `${"[".repeat(DEEP)}1, 2${"]".repeat(DEEP)}`, "fit - --language json", /nest/],
  ["deep records", () => `${'{"a":'.repeat(DEEP)}[1, 2]${"}".repeat(DEEP)}`, "fit - --language json", /nest/],
  ["brackets that never close", () => `x = ${"([".repeat(DEEP)}1, 2`, "fit - --language python", /nest/],
  [
    "a quote that never closes",
    () => `a,b\n1,2\n3,"${"x\n".repeat(LONGEST_ROW)}`,
    "fit - --language csv --column a",
    /quot/,
  ],
  ["too many values", () => Buffer.alloc(2 * MOST_VALUES + 2, "1\n"), "fit -", /30,000,000|30 million/],
  ["a deep formula", () => "1 2 4", `fit - --formula ${"(".repeat(3000)}a*x${")".repeat(3000)}`, /the limit is 1000/],
  ["a deep quantity", () => "1 2 4", `fit - --of ${"(".repeat(3000)}mean${")".repeat(3000)}`, /the limit is 1000/],
])("%s is refused", (_name, input, args, cause) => expect(refusal(input(), args)).toMatch(cause));

test.each([
  ["--level 1", /level/],
  ["--k 0", /\bk\b/],
  ["--resolution -1", /resolution/],
  ["--resolution inf", /resolution/],
  ["--of quantile(2)", /quantile/],
  ["--model normal --fix sd=0", /sd/],
  ["--model binomial --fix trials=2.5", /trials/],
  ["--column 1e9", /column/],
])("the option %s is refused", (option, cause) => expect(refusal("x\n1\n2\n4\n", `fit - ${option}`)).toMatch(cause));
