import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { bundles } from "../../../scripts/bundles";
import { notices } from "../../../scripts/notices";

/** Nothing here reaches the network. */
const MODULES = /^(vscode|node:(fs|fs\/promises|path|process|events|buffer|worker_threads))$/;
/** commander loads it for subcommands that are programs of their own, and we have none. */
const UNUSED_BY_CLI = "node:child_process";

const metafiles = Object.fromEntries(
  Object.entries(bundles).map(([name, bundle]) => [
    name,
    buildSync({ ...bundle, write: false, metafile: true }).metafile,
  ]),
);

describe.each(Object.entries(metafiles))("the %s bundle", (name, { inputs, outputs }) => {
  test("holds the engine only if it computes", () => {
    const holdsEngine = Object.keys(inputs).some((file) => file.startsWith("src/engine/"));
    expect(holdsEngine).toBe(["cli", "library", "worker", "webWorker"].includes(name));
  });

  test("loads no network or native module", () => {
    const loaded = Object.values(outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
    expect(loaded.filter((path) => !MODULES.test(path) && !(name === "cli" && path === UNUSED_BY_CLI))).toEqual([]);
  });
});

test("the notices name what is bundled, with its terms, and no tool", () => {
  const text = notices(Object.values(metafiles));
  for (const name of ["chart.js", "@kurkle/color", "@stdlib/math-base-special-gammaln", "commander", "valibot"])
    expect(text).toContain(`\n${name} `);
  expect(text).toMatch(/Copyright .* Chart\.js Contributors/);
  expect(text).not.toMatch(/^(esbuild|mocha|typescript) /m);
});
