import { defineConfig } from "vitest/config";
import { catalogueAssets } from "./scripts/words/catalogue-assets.ts";
import { generateEnglish } from "./scripts/words/generate-english.js";

generateEnglish();

export default defineConfig({
  plugins: [catalogueAssets],
  test: {
    setupFiles: ["test/support/seed-properties.ts"],
    // A guard against hangs on a busy machine, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Vitest would leave a core idle, which on two cores is half of them.
    maxWorkers: "100%",
    // Loading every module afresh for each file takes nearly as long as the tests do.
    isolate: false,
    tags: [
      { name: "slow", description: "Takes seconds, so `npm run check` leaves it to `npm test`." },
    ],
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["src/**/*.test.ts"], exclude: ["src/web/**"] },
      },
      // The browser app keeps state in its modules, so each of its files starts afresh.
      {
        extends: true,
        test: { name: "unit-web", include: ["src/web/**/*.test.ts"], isolate: true },
      },
      {
        extends: true,
        test: { name: "product", include: ["test/**/*.test.ts", "bench/*/*.test.ts"] },
      },
    ],
  },
});
