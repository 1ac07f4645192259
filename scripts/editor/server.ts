import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { codeServerCommand } from "./install";

/** Nothing that opens by itself or reaches for the network. */
const QUIET_SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.enableExperiments": false,
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "extensions.autoCheckUpdates": false,
  "extensions.autoUpdate": false,
  "extensions.ignoreRecommendations": true,
  "typescript.disableAutomaticTypeAcquisition": true,
  "json.schemaDownload.enable": false,
};

export interface ServerOptions {
  /** A folder for the editor's settings, state and extensions. */
  profile: string;
  /** Without one, anybody on the machine can use the server: leave it out only for the length of a test. */
  password?: string;
  /** A package to install. */
  vsix?: string;
  settings?: Record<string, unknown>;
  env?: Record<string, string>;
}

export interface Server {
  /** The address that opens a folder. `payload` holds the workbench's start-up options. */
  url(folder: string, payload?: Record<string, string>): string;
  /** A path on this machine as the workbench names it. */
  remote(path: string): string;
  stop(): Promise<void>;
}

/** Starts code-server on a free loopback port. */
export async function startServer({ profile, password, vsix, settings, env }: ServerOptions): Promise<Server> {
  const [node, entry] = codeServerCommand();
  mkdirSync(join(profile, "data/User"), { recursive: true });
  writeFileSync(join(profile, "data/User/settings.json"), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  const config = { "bind-addr": "127.0.0.1:0", auth: password ? "password" : "none", password };
  writeFileSync(join(profile, "config.yaml"), JSON.stringify(config), { mode: 0o600 });

  const common = [
    entry,
    `--config=${join(profile, "config.yaml")}`,
    `--user-data-dir=${join(profile, "data")}`,
    `--extensions-dir=${join(profile, "extensions")}`,
  ];
  // code-server lets these variables override the address and password, or hands over to a running editor.
  const overrides = /^(PORT|PASSWORD|HASHED_PASSWORD|CODE_SERVER_.*|VSCODE_.*)$/;
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !overrides.test(name)));
  const options = { env: { ...inherited, ...env, EXTENSIONS_GALLERY: "{}" } };
  if (vsix) execFileSync(node, [...common, "--install-extension", vsix], { ...options, stdio: "pipe" });

  const disabled = ["telemetry", "update-check", "workspace-trust", "getting-started-override", "proxy"];
  const child = spawn(node, [...common, ...disabled.map((feature) => `--disable-${feature}`)], options);
  const exited = once(child, "exit");
  process.once("exit", () => child.kill());

  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const host = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      const address = /listening on http:\/\/([\d.:]+)/.exec(line);
      if (address) resolve(address[1]);
    });
    exited.then(() => reject(new Error(`code-server stopped before it listened:\n${log}`)), reject);
  });

  return {
    url(folder, payload) {
      const query = new URLSearchParams({ folder: decodeURIComponent(pathToFileURL(folder).pathname) });
      if (payload) query.set("payload", JSON.stringify(Object.entries(payload)));
      return `http://${host}/?${query.toString().replaceAll("+", "%20")}`;
    },
    remote: (path) => `vscode-remote://${host}${pathToFileURL(path).pathname}`,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
