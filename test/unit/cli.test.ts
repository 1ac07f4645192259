// The built command line, and the commands and examples that the docs show.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { EXAMPLES } from "../../src/cli/examples";
import { expectRelative } from "./engine/near";

const folder = mkdtempSync(join(tmpdir(), "likelihood-lens-"));
const cli = join(folder, "cli.js");
beforeAll(() => void buildSync({ entryPoints: ["src/cli/main.ts"], bundle: true, platform: "node", outfile: cli }));
afterAll(() => rmSync(folder, { recursive: true }));

const words = (line) => [...line.matchAll(/'([^']*)'|"([^"]*)"|\S+/g)].map((match) => match[1] ?? match[2] ?? match[0]);
const run = (line, input = "") =>
  spawnSync(process.execPath, [cli, ...words(line)], { cwd: "examples", input, encoding: "utf8" });
const json = (line, input = "") => JSON.parse(run(`${line} --json`, input).stdout);

const pages = ["README.md", ...readdirSync("docs").map((name) => join("docs", name))]
  .filter((path) => path.endsWith(".md"))
  .map((path) => readFileSync(path, "utf8"));
const inDocs = pages.flatMap((page) =>
  [...page.matchAll(/^likelihood-lens (.*?)(?: +[>#] [\w ,.]*)?\r?$/gm)].map((match) =>
    match[1].replaceAll("examples/", ""),
  ),
);
const inHelp = Object.entries(EXAMPLES).flatMap(([name, lines]) => lines.map((line) => `${name} ${line}`));

test.each([...new Set([...inHelp, ...inDocs])])("%s", (line) => {
  const { status, stdout, stderr } = run(line);
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/\d/);
  expect(stdout).not.toMatch(/NaN|undefined/);
});

test("the library's example in the docs", () => {
  const [, contents] = /```js\s(import \{ check[^]*?)```/.exec(readFileSync("docs/command-line.md", "utf8"));
  const outfile = join(folder, "example.js");
  buildSync({
    stdin: { contents, resolveDir: "." },
    alias: { "likelihood-lens": "./src/index.ts" },
    bundle: true,
    platform: "node",
    outfile,
  });
  expect(spawnSync(process.execPath, [outfile], { encoding: "utf8" }).stdout).toMatch(
    /^\[ 0.00035156\d+, 0.0021071\d+ \]\s+true\s+1\.\d+/,
  );
});

test("a misfit and the data's own quantile come before the model's", () => {
  const line = "fit app.log --only build=A --model lognormal --of 'quantile(0.99)'";
  expect(run(line).stdout).toMatch(
    /^The Lognormal model does not fit.*\nFrom the data alone, quantile\(0.99\) is 1,200 ms[^]*171 ms/,
  );
  const [{ check, quantities }] = json(line).fits;
  expect(check.misfit).toBe(true);
  // numpy.quantile gives 1201.
  expectRelative(quantities["quantile(0.99)"].empirical.estimate, 1201, 1e-9);
});

test("a finite model's ordering and regions", () => {
  const { ordering, regions } = json("finite suits.md --observed 3");
  expect(ordering).toEqual([["♥"], ["♠", "♦"]]);
  expect(regions).toEqual([
    { likelihood: 1 / 3, k: 1, members: ["♥"] },
    { likelihood: 1 / 4, k: 3 / 4, members: ["♠", "♥", "♦"] },
  ]);
});

// For the geometric, P(X ≥ x) = (1 − p)ˣ and P(X ≤ 0) = p, so the estimate is events over trials.
test.each([
  ["0 1 3+", 2 / 6],
  ["0 1 ≥3", 2 / 6],
  ["0 1 >3", 2 / 7],
  ["<1 1 >3", 2 / 7],
])("the counts %s keep the meaning of their bounds", (text, p) => {
  expectRelative(json("fit - --model geometric", text).fits[0].parameters.p.estimate, p, 1e-7);
});

test("an evident event column is used, and named, unless it is turned off", () => {
  const line = "fit life.csv --column hours --model weibull";
  expect(json(line)).toEqual(json(`${line} --event failed`));
  expect(run(line).stdout).toMatch(/15 censored[^]*failed/);
  expect(run(`${line} --event ''`).stdout).not.toMatch(/censored/);
});

test("infinities are strings in JSON", () => {
  expect(json("fit - --model negative-binomial", "4 5 4 5 4 3").fits[0].parameters.size.estimate).toBe("Infinity");
});

test.each([
  ["fit - --model weibull", "3\n0\n2\n", /Line 2: .*the value 0/],
  ["fit -", "no numbers here", /number/],
  ["fit - --level 95", "1 2 3", /between 0 and 1/],
  ["fit - --k 0.1 --level 0.9", "1 2 3", /cannot be used with/],
  ["fit - --fix trials", "1 2 3", /NAME=VALUE/],
  ["fit absent.csv", "", /Cannot read absent.csv/],
  ["compare peaks.txt app.log", "", /B is in ms and A has no unit/],
  ["compare peaks.txt", "", /two files, or one file and --group/],
])("%s exits with 2 and a message", (line, input, message) => {
  const { status, stderr } = run(line, input);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("read --json tells 5+ from >5", () => {
  expect(json("read -", "0 1 2 5+").inclusive).toBe(true);
  expect(json("read -", "0 1 2 >5").inclusive).toBeFalsy();
});

test.each(["p99", "mean"])("compare only supposes the %s of a model that does not fit", (quantity) => {
  const { stdout } = run(`compare app.log --group build --of ${quantity} --model lognormal`);
  expect(stdout).toMatch(/does not fit[^]*\nIf the Lognormal model were right: B's/);
  expect(stdout).not.toMatch(/^B's/m);
  expect(stdout.includes("\nFrom the data alone, p99 is 1,200 ms in A")).toBe(quantity === "p99");
});

test("compare states the conclusion of a model that fits", () => {
  expect(run("compare app.log --group build").stdout).toMatch(/^B's median is/m);
});
