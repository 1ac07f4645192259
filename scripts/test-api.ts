import { runTests } from "@vscode/test-electron";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { launchBrowser } from "./editor/browser";
import { root, scratchFolders } from "./editor/project";
import { IN_WEB_HOST, LEAN_ENV, startServer } from "./editor/server";
import { type Host, buildSuite } from "./editor/suite";

const TIME_LIMIT_MS = 300_000;
/** The workbench's file system in memory. */
const VIRTUAL_WORKSPACE = new URL("tmp:/");

/** The only clue when no test starts. */
const editorErrors: string[] = [];

function runOnDesktop(script: string): Promise<number> {
  const { profile, workspace } = scratchFolders();
  return runTests({
    extensionDevelopmentPath: root,
    extensionTestsPath: script,
    launchArgs: [workspace, `--user-data-dir=${profile}`, "--disable-extensions"],
  });
}

async function runOnServer(script: string, inWeb: boolean): Promise<number> {
  const { profile, workspace } = scratchFolders();
  const [browser, server] = await Promise.all([
    launchBrowser(),
    startServer({ profile, env: LEAN_ENV, settings: inWeb ? IN_WEB_HOST : {} }),
  ]);
  try {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
    const page = await context.newPage();
    await page.exposeFunction("codeAutomationLog", (level: string, parts: unknown[]) => {
      if (level === "error") editorErrors.push(parts.join(" "));
    });
    const finished = new Promise<number>((resolve) => void page.exposeFunction("codeAutomationExit", resolve));
    const payload = { extensionDevelopmentPath: server.remote(root), extensionTestsPath: server.remote(script) };
    await page.goto(server.url(inWeb ? VIRTUAL_WORKSPACE : workspace, { ...payload, skipWelcome: "true" }));
    return await Promise.race([finished, setTimeout(TIME_LIMIT_MS, 1, { ref: false })]);
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function main(names: string[]): Promise<void> {
  for (const name of names) {
    const host = (["desktop", "remote", "web"] satisfies Host[]).find((known) => known === name);
    if (!host) throw new Error(`The hosts are desktop, remote and web, not ${name}.`);
    const { script, report } = buildSuite(host);
    try {
      if (await (host === "desktop" ? runOnDesktop(script) : runOnServer(script, host === "web"))) process.exitCode = 1;
    } finally {
      console.log(
        `In the ${host} host:`,
        existsSync(report) ? readFileSync(report, "utf8") : `no test started.\n${editorErrors.join("\n")}`,
      );
    }
  }
}

void main(process.argv.length > 2 ? process.argv.slice(2) : ["remote", "web"]);
