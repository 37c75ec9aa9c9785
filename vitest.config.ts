import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts", "bench/lib/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    // A guard against hangs on a busy machine, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
