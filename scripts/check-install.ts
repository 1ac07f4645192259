// Installs the package outside the checkout, from a tarball and from a git URL, and uses it as a stranger would.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { name, version } from "../package.json";
import { root } from "./editor/project";

/** The exponential's rate is estimated by n / Σx. */
const VALUES = [1, 2, 3, 10];
const RATE = "0.250000";

const PRINT_RATE = `console.log(fit([${VALUES}], { model: "exponential" }).parameters.rate.estimate.toFixed(6));`;
const TYPED = `import { type Fit, Refusal, fit } from "${name}";
const result: Fit = fit([${VALUES}], { model: "exponential" });
export const rate: number = result.parameters.rate.estimate;
export const error: Error = new Refusal("");
// @ts-expect-error This fails only if the types are real.
fit([1], { level: "high" });`;

const FILES = {
  "package.json": JSON.stringify({ private: true }),
  "values.txt": VALUES.join("\n"),
  "use.cjs": `const { fit } = require("${name}");\n${PRINT_RATE}`,
  "use.mjs": `import { fit } from "${name}";\n${PRINT_RATE}`,
  "typed.cts": TYPED,
  "typed.mts": TYPED,
};

const scratch = mkdtempSync(join(tmpdir(), "lens-install-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

function check(way: string, address: string): void {
  const cwd = join(scratch, way);
  const run = (command: string): string => execSync(command, { cwd, encoding: "utf8" }).trim();
  mkdirSync(cwd);
  for (const [file, text] of Object.entries(FILES)) writeFileSync(join(cwd, file), text);
  run(`npm install --no-audit --no-fund --loglevel=error "${address}"`);

  const installed = readdirSync(join(cwd, "node_modules", name)).sort();
  assert.deepEqual(installed, ["CHANGELOG.md", "LICENSE", "README.md", "dist", "package.json"]);
  const { fits } = JSON.parse(run(`npm exec --no -- ${name} fit values.txt --model exponential --json`));
  assert.equal(fits[0].parameters.rate.estimate.toFixed(6), RATE);
  for (const file of ["use.cjs", "use.mjs"]) assert.equal(run(`node ${file}`), RATE);
  const tsc = `node "${require.resolve("typescript/bin/tsc")}" --noEmit --strict --lib es2023`;
  run(`${tsc} --module nodenext typed.cts typed.mts`);
  run(`${tsc} --module preserve typed.mts`);
  console.log(`From ${way}: the command line, require, import and the types work.`);
}

execSync(`npm pack --loglevel=error --pack-destination "${scratch}"`, { cwd: root });
check("tarball", join(scratch, `${name}-${version}.tgz`));
// This installs the last commit, not the working tree.
check("git", `git+${pathToFileURL(root)}`);
