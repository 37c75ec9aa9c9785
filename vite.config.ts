import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  logLevel: "warn",
  // The content policy allows no data: URLs for fonts or scripts, so nothing is inlined.
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, manifest: true },
  worker: { format: "es" },
});
