import { execSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const VERSION = "4.117.0";

/** Kept outside the project, because it takes 600 MB and every checkout can share it. */
export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "likelihood-lens");

/** The program and first argument that run code-server, which is installed on first use with the Node that it needs. */
export function codeServerCommand(): [node: string, entry: string] {
  const home = join(cache, `code-server-${VERSION}`);
  if (!existsSync(home)) install(home);
  return [
    join(home, "node_modules/node/bin", process.platform === "win32" ? "node.exe" : "node"),
    join(home, "node_modules/code-server/out/node/entry.js"),
  ];
}

function install(home: string): void {
  console.log(`Installing code-server ${VERSION} in ${home}`);
  mkdirSync(cache, { recursive: true });
  // Renamed only when whole, so that an interrupted install is never taken for a finished one.
  const staging = mkdtempSync(join(cache, "installing-"));
  const npmInstall = (folder: string, what: string): void => {
    execSync(`npm install --no-audit --no-fund --loglevel=error ${what}`, {
      cwd: join(staging, folder),
      stdio: "inherit",
    });
  };
  try {
    writeFileSync(join(staging, "package.json"), JSON.stringify({ private: true }));
    npmInstall(".", "--ignore-scripts=false node@22");
    npmInstall(".", `--ignore-scripts code-server@${VERSION}`);
    npmInstall("node_modules/code-server/lib/vscode", "--omit=dev --ignore-scripts");
    npmInstall("node_modules/code-server/lib/vscode/extensions", "--omit=dev --ignore-scripts");
    if (!existsSync(home)) renameSync(staging, home);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
