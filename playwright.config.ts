import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 900 },
  },
});
