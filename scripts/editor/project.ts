import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { name, version } from "../../package.json";

export const root = join(__dirname, "../..");

/** What `npm run package` writes. */
export const vsix = join(root, `${name}-${version}.vsix`);

/** An empty editor profile and a copy of the examples, both removed when the process ends. */
export function scratchFolders(): { profile: string; workspace: string } {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "lens-")));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const workspace = join(folder, "examples");
  cpSync(join(root, "examples"), workspace, { recursive: true });
  return { profile: join(folder, "profile"), workspace };
}
