import { runTests } from "@vscode/test-electron";
import { buildSync } from "esbuild";
import { existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { launchBrowser } from "./editor/browser";
import { root, scratchFolders } from "./editor/project";
import { startServer } from "./editor/server";

const TIME_LIMIT_MS = 120_000;

const { profile, workspace } = scratchFolders();
const out = join(root, "out/api");
const suite = join(out, "index.js");
const report = join(out, "report.txt");

function buildSuite(): void {
  rmSync(out, { recursive: true, force: true });
  const folder = join(root, "test/api");
  const entryPoints = readdirSync(folder)
    .filter((file) => file === "index.ts" || file.endsWith(".test.ts"))
    .map((file) => join(folder, file));
  buildSync({ entryPoints, outdir: out, bundle: true, platform: "node", external: ["vscode", "mocha"] });
}

function runOnDesktop(): Promise<number> {
  return runTests({
    extensionDevelopmentPath: root,
    extensionTestsPath: suite,
    launchArgs: [workspace, `--user-data-dir=${profile}`, "--disable-extensions"],
  });
}

async function runOnServer(): Promise<number> {
  const browser = await launchBrowser();
  const server = await startServer({ profile });
  try {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
    const page = await context.newPage();
    const finished = new Promise<number>((resolve) => void page.exposeFunction("codeAutomationExit", resolve));
    const payload = { extensionDevelopmentPath: server.remote(root), extensionTestsPath: server.remote(suite) };
    await page.goto(server.url(workspace, { ...payload, skipWelcome: "true" }));
    return await Promise.race([finished, setTimeout(TIME_LIMIT_MS, 1, { ref: false })]);
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function main(): Promise<void> {
  buildSuite();
  try {
    process.exitCode = await (process.argv.includes("--desktop") ? runOnDesktop() : runOnServer());
  } finally {
    console.log(existsSync(report) ? readFileSync(report, "utf8") : "The API tests did not start.");
  }
}

void main();
