import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "out", "examples", "test/fixtures", "test-results", ".vscode-test"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-implied-eval": "error", "no-new-func": "error" } },
  {
    files: ["src/**"],
    rules: { "no-restricted-globals": ["error", "fetch", "XMLHttpRequest", "WebSocket", "EventSource"] },
  },
  {
    files: ["{src,scripts,bench}/**/*.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
);
