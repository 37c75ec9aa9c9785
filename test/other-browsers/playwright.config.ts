import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. It can't drive a Firefox or a WebKit that it didn't build.
export default defineConfig({
  outputDir: "../../test-results/other-browsers",
  projects: [{ name: "firefox" }, { name: "webkit" }],
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
});
