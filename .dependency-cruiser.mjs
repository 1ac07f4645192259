/** What each layer of src/ may import, besides itself. */
const layers = {
  engine: [],
  library: ["engine"],
  input: ["engine"],
  report: ["engine", "input"],
  worker: ["engine", "input", "report"],
  cli: ["engine", "input", "report"],
  extension: ["input", "report", "worker"],
  webview: ["report"],
};

/** Types cost nothing at run time, so these layers may name the types of any other. */
const thin = ["extension", "webview"];

/** The engine's folders. Each may import only those before it. */
const engine = "math optimize data models formula likelihood inference curves checks compare theory finite".split(" ");

export default {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `${layer}-boundary`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: {
        path: "^src/",
        pathNot: `^src/(${[layer, ...allowed].join("|")})/|^src/refusal\\.ts$`,
        ...(thin.includes(layer) && { dependencyTypesNot: ["type-only"] }),
      },
    })),
    ...engine.slice(0, -1).map((folder, i) => ({
      name: `engine-${folder}-order`,
      severity: "error",
      from: { path: `^src/engine/${folder}/` },
      to: {
        path: `^src/engine/(${engine.slice(i + 1).join("|")})/`,
        // A typed model keeps its parsed formula.
        ...(folder === "models" && { dependencyTypesNot: ["type-only"] }),
      },
    })),
    {
      name: "vscode-only-in-extension",
      severity: "error",
      from: { pathNot: "^src/extension/" },
      to: { path: "^vscode$|@types/vscode" },
    },
    {
      name: "portable-layers-need-no-node",
      severity: "error",
      from: { path: "^src/(engine|library|input|report|webview)/" },
      to: { dependencyTypes: ["core"] },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
