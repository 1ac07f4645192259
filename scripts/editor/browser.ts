import { type Browser, chromium } from "@playwright/test";
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import which from "which";

const onPath = (program: string): string | undefined => which.sync(program, { nothrow: true }) ?? undefined;

function findBrowser(): string | undefined {
  const installed = ["chromium", "chromium-browser", "google-chrome"].map(onPath);
  return [process.env.CHROMIUM_PATH, chromium.executablePath(), ...installed].find((path) => path && existsSync(path));
}

/** The path of a Chromium, which is installed first if there is none. */
export function browserPath(): string {
  if (!findBrowser()) {
    // A bare container lacks the libraries that Playwright's build needs, and the system's package brings them.
    const useApt = process.getuid?.() === 0 && onPath("apt-get");
    const command = useApt
      ? "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core"
      : "npx playwright install chromium";
    console.log(`Installing a browser: ${command}`);
    execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  const path = findBrowser();
  if (!path) throw new Error("Found no Chromium. Install one, or set CHROMIUM_PATH.");
  return path;
}

/** A headless browser that can reach loopback and nothing else. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: browserPath(),
    args: [
      // Otherwise a machine without a GPU emulates one, at great cost.
      "--disable-gpu",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}
