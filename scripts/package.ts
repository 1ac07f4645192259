import { PackageManager, createVSIX, listFiles } from "@vscode/vsce";
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import manifest from "../package.json";
import { root, vsix } from "./editor/project";
import { withoutRelativeLinks } from "./readme";

const MOST_BYTES = 1_000_000;

/** Given a `repository`, vsce turns the README's relative links into addresses there. */
function readmePath(): string {
  if ("repository" in manifest) return "README.md";
  mkdirSync("out", { recursive: true });
  writeFileSync("out/README.md", withoutRelativeLinks(readFileSync("README.md", "utf8")));
  return "out/README.md";
}

async function main(): Promise<void> {
  // vsce says nothing of a file that is listed but was never built.
  const files = await listFiles({ cwd: root, packageManager: PackageManager.None });
  const listed = readFileSync(".vscodeignore", "utf8").match(/(?<=^!)[^*\r\n]+$/gm)!;
  for (const file of listed) assert.ok(files.includes(file), `${file} is missing from the package.`);

  await createVSIX({
    cwd: root,
    packagePath: vsix,
    dependencies: false,
    allowMissingRepository: true,
    readmePath: readmePath(),
  });
  const { size } = statSync(vsix);
  assert.ok(size < MOST_BYTES, `The package takes ${size} bytes, and may take ${MOST_BYTES}.`);
}

void main();
