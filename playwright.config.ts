import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "test/ui",
  // Each has an editor of its own.
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  // Tests share editors in no fixed order. In CI a failure is tried once in a fresh one, and is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
});
