import { defineConfig } from "vitest/config";

// These need the package registry and some minutes, so they stand apart from `npm test`.
export default defineConfig({
  test: { include: ["test/install/*.check.ts"], testTimeout: 120_000, hookTimeout: 900_000 },
});
