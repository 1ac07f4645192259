import { type BuildOptions, buildSync } from "esbuild";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./project";

/** Where the extension runs: in desktop VS Code, in Node on a server, or in the browser. */
export type Host = "desktop" | "remote" | "web";

const IN_NODE: BuildOptions = { platform: "node", external: ["vscode", "mocha"] };
const IN_BROWSER: BuildOptions = {
  external: ["vscode"],
  alias: { mocha: "mocha/mocha.js", "node:assert/strict": "./test/api/web-assert.ts" },
  inject: ["./test/api/web-process.ts"],
};

/** Bundles test/api as one script, which is all that the web host can load. `*.node.test.ts` need Node. */
export function buildSuite(host: Host): { script: string; report: string } {
  const folder = join(root, "test/api");
  const tests = readdirSync(folder).filter(
    (file) => file.endsWith(".test.ts") && !(host === "web" && file.endsWith(".node.test.ts")),
  );
  const contents = `import { runSuite } from "./index";
    export const run = () => runSuite(() => [${tests.map((file) => `require("./${file}")`).join()}]);`;
  const report = `out/api/${host}.txt`;
  const script = join(root, `out/api/${host}.js`);
  rmSync(join(root, report), { force: true });
  buildSync({
    stdin: { contents, resolveDir: folder },
    absWorkingDir: root,
    outfile: script,
    bundle: true,
    format: "cjs",
    define: { RUN: JSON.stringify({ host, report, only: process.env.ONLY }) },
    ...(host === "web" ? IN_BROWSER : IN_NODE),
  });
  return { script, report: join(root, report) };
}
