// `npm run bench [part…]`: prints the tables of docs/performance.md.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { findPeers } from "../scripts/peers";
import { timeEditor } from "./editor";
import { timeFeatures } from "./features";
import { timeFiles } from "./files";
import { fitParts } from "./fits";

const folder = mkdtempSync(join(tmpdir(), "likelihood-lens-bench-"));
const parts: Record<string, () => void | Promise<void>> = {
  ...fitParts(folder),
  files: () => timeFiles(findPeers(), folder),
  features: timeFeatures,
  editor: () => timeEditor(folder),
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);

async function main(): Promise<void> {
  if (!wanted.every((name) => Object.hasOwn(parts, name)))
    throw new Error(`The parts are ${Object.keys(parts).join(", ")}.`);
  console.log(`${cpus().length} cores of ${cpus()[0].model.trim()}, Node ${process.versions.node}`);
  for (const name of wanted) await parts[name]();
}

void main().finally(() => rmSync(folder, { recursive: true }));
