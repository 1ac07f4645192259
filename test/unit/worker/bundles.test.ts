import { buildSync } from "esbuild";
import { expect, test } from "vitest";

const sourcesOf = (entry) =>
  Object.keys(
    buildSync({
      entryPoints: [entry],
      bundle: true,
      platform: "node",
      external: ["vscode"],
      outdir: "dist",
      write: false,
      metafile: true,
    }).metafile.inputs,
  );

test.each([
  ["src/extension/node.ts", false],
  ["src/webview/main.tsx", false],
  ["src/worker/node.ts", true],
])("whether %s loads the engine: %s", (entry, expected) => {
  expect(sourcesOf(entry).some((file) => file.startsWith("src/engine/"))).toBe(expected);
});
