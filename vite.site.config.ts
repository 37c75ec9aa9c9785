// The static site, which `parlour site` copies. docs/site.md says how it works.
import { defineConfig, mergeConfig } from "vite";
import { installable } from "./scripts/site/installable.ts";
import { seal } from "./scripts/site/seal.ts";
import { withoutCallSchemas } from "./scripts/site/without-call-schemas.ts";
import { WORKER } from "./src/commands/site-files.ts";
import { browserApp } from "./vite.config.ts";

const site = defineConfig({
  root: "src/web/site",
  mode: "site",
  base: "./",
  plugins: [withoutCallSchemas, installable, seal],
  build: {
    outDir: "../../../dist/site",
    rolldownOptions: {
      input: { index: "src/web/site/index.html", sw: "src/web/site/service-worker/worker.ts" },
      // site/main.ts imports the first screens outright, on purpose.
      checks: { ineffectiveDynamicImport: false },
      treeshake: { moduleSideEffects: [{ test: /shell\/zod\.ts$/, sideEffects: false }] },
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? WORKER : "assets/[name]-[hash].js"),
        // Whatever the page loads at once is one file, since each costs a round trip.
        codeSplitting: {
          groups: [{ name: "app", tags: ["$initial"], test: /^(?!.*service-worker\/)/ }],
        },
      },
    },
  },
});

export default mergeConfig(browserApp, site);
