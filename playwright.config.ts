import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "test/ui",
  // Each has an editor of its own.
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
});
