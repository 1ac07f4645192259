import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "test/ui",
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
});
