import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { name, publisher } from "../../package.json";
import { cache, codeServerCommand } from "./install";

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

/** Settings that move the extension from the server to the browser, where vscode.dev runs it. */
export const IN_WEB_HOST = { "remote.extensionKind": { [`${publisher}.${name}`]: ["web"] } };

/** Built-in extensions that no test needs. Their language servers would take much of a small machine's time. */
export const LEAN_ENV = {
  VSCODE_SKIP_BUILTIN_EXTENSIONS: [
    ...["typescript", "json", "html", "css"].map((language) => `vscode.${language}-language-features`),
    ...["emmet", "git", "github", "merge-conflict", "npm", "terminal-suggest"].map((id) => `vscode.${id}`),
    "github.copilot-chat",
  ].join(),
};

export interface ServerOptions {
  /** A folder for the editor's settings, state and extensions. */
  profile: string;
  /** Without one, anybody on the machine can use the server: leave it out only for the length of a test. */
  password?: string;
  /** A package to install. */
  vsix?: string;
  settings?: Record<string, unknown>;
  /** Opens folders in Restricted Mode. */
  untrusted?: boolean;
  env?: Record<string, string>;
}

interface Server {
  /** The address that opens a folder. `payload` holds the workbench's start-up options. */
  url(folder: string | URL, payload?: Record<string, string>): string;
  /** A path on this machine as the workbench names it. */
  remote(path: string): string;
  stop(): Promise<void>;
}

/** Starts code-server on a free loopback port. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { profile, password, vsix, settings, untrusted, env } = options;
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
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([key]) => !overrides.test(key)));
  const variables = { ...inherited, ...env, EXTENSIONS_GALLERY: "{}", NODE_COMPILE_CACHE: join(cache, "compiled") };
  if (vsix) await promisify(execFile)(node, [...common, "--install-extension", vsix], { env: variables });

  const disabled = ["telemetry", "update-check", "getting-started-override", "proxy"];
  if (!untrusted) disabled.push("workspace-trust");
  const child = spawn(node, [...common, ...disabled.map((feature) => `--disable-${feature}`)], { env: variables });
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
      const path = folder instanceof URL ? folder.href : decodeURIComponent(pathToFileURL(folder).pathname);
      const query = new URLSearchParams({ folder: path });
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
