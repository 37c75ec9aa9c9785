// The static site, which `parlour site` copies. docs/site.md says how it works.
import { mergeConfig } from "vite";
import { browserApp } from "./vite.config.ts";

export default mergeConfig(browserApp, {
  root: "src/web/site",
  mode: "site",
  base: "./",
  build: { outDir: "../../../dist/site" },
});
