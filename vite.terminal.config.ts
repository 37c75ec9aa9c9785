import { defineConfig } from "vite";

// Opening hundreds of small modules, ours and Kysely's, would be half of the terminal game's
// start. So that one command is joined into a few files, in place of the one that tsc made.
export default defineConfig({
  logLevel: "warn",
  ssr: { noExternal: ["kysely", "@fluent/bundle"] },
  build: {
    ssr: "src/commands/playing.ts",
    target: "node20",
    outDir: "dist/commands",
    emptyOutDir: false,
    license: { fileName: "playing/licences.md" },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { chunkFileNames: "playing/[name].js" },
    },
  },
});
