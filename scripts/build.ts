import { type BuildOptions, build } from "esbuild";

const common: BuildOptions = { bundle: true, minify: true, target: "es2023", outdir: "dist", logLevel: "warning" };

const bundles: BuildOptions[] = [
  { entryPoints: { cli: "src/cli/main.ts" }, platform: "node", banner: { js: "#!/usr/bin/env node" } },
  { entryPoints: { index: "src/index.ts" }, platform: "node" },
  { entryPoints: { extension: "src/extension/node.ts" }, platform: "node", external: ["vscode"] },
  { entryPoints: { worker: "src/worker/node.ts" }, platform: "node" },
  { entryPoints: { webview: "src/webview/main.tsx" }, platform: "browser" },
];

Promise.all(bundles.map((bundle) => build({ ...common, ...bundle }))).catch(() => process.exit(1));
