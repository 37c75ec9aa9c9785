import { defineConfig } from "vitest/config";

// These run npm itself, and some need its registry and minutes, so they stand apart from `npm test`.
export default defineConfig({
  test: { include: ["test/install/*.check.ts"], testTimeout: 120_000, hookTimeout: 900_000 },
});
