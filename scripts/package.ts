import { PackageManager, createVSIX, listFiles } from "@vscode/vsce";
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { root, vsix } from "./editor/project";

const MOST_BYTES = 1_000_000;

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
    rewriteRelativeLinks: false,
  });
  const { size } = statSync(vsix);
  assert.ok(size < MOST_BYTES, `The package takes ${size} bytes, and may take ${MOST_BYTES}.`);
}

void main();
