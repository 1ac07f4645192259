import { build } from "esbuild";
import { rmSync, writeFileSync } from "node:fs";
import { bundles } from "./bundles";
import { notices } from "./notices";

async function main(): Promise<void> {
  // Declarations of deleted modules would otherwise be published.
  rmSync("dist/types", { recursive: true, force: true });
  const results = await Promise.all(Object.values(bundles).map((bundle) => build({ ...bundle, metafile: true })));
  writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices(results.map(({ metafile }) => metafile)));
}

void main();
