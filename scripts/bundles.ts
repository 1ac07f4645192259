import type { BuildOptions } from "esbuild";

const common: BuildOptions = { bundle: true, minify: true, target: "es2023", outdir: "dist", logLevel: "warning" };

const inEditor: BuildOptions = {
  external: ["vscode"],
  alias: { vscode: "./scripts/vscode-once.mjs", "vscode-itself": "vscode" },
};

const bundle = (name: string, entry: string, options: BuildOptions): BuildOptions => ({
  ...common,
  entryPoints: { [name]: entry },
  ...options,
});

/** Everything that ships. Each holds its own dependencies, so that nothing is installed beside it. */
export const bundles = {
  cli: bundle("cli", "src/cli/main.ts", { platform: "node", banner: { js: "#!/usr/bin/env node" } }),
  library: bundle("index", "src/index.ts", { platform: "node" }),
  extension: bundle("extension", "src/extension/node.ts", { platform: "node", ...inEditor }),
  worker: bundle("worker", "src/worker/node.ts", { platform: "node" }),
  webExtension: bundle("web/extension", "src/extension/browser.ts", { format: "cjs", ...inEditor }),
  webWorker: bundle("web/worker", "src/worker/browser.ts", {}),
  page: bundle("webview", "src/webview/main.tsx", {}),
};
