import { execSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import which from "which";
import { root, scratchFolders, vsix } from "./editor/project";
import { startServer } from "./editor/server";

const examples = join(root, "examples");

async function serve(): Promise<void> {
  const password = randomBytes(12).toString("hex");
  const server = await startServer({ profile: scratchFolders().profile, password, vsix });
  console.log(`\nOpen      ${server.url(examples)}\nPassword  ${password}\n\nCtrl+C stops the server.`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.stop());
}

if (which.sync("code", { nothrow: true })) {
  const folders = `"${examples}" "${join(examples, "lifetimes.py")}"`;
  execSync(`code --new-window --extensionDevelopmentPath="${root}" ${folders}`, { stdio: "inherit" });
} else void serve();
