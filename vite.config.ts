import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { defineConfig, mergeConfig, type Plugin } from "vite";
import { catalogueAssets } from "./scripts/words/catalogue-assets.ts";

/** The server sends these as they are. Browsers ask for Brotli only on HTTPS and localhost. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }, bundle) {
    const quickEnough = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };
    for (const output of Object.values(bundle)) {
      if (!/\.(js|css|html|svg)$/.test(output.fileName)) continue;
      const file = path.join(dir, output.fileName);
      const content = output.type === "chunk" ? output.code : output.source;
      writeFileSync(`${file}.br`, brotliCompressSync(content, quickEnough));
      writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
    }
  },
};

/** Vite lists the licences of bundled scripts, but not those of bundled typefaces. */
const typefaceLicences: Plugin = {
  name: "typeface-licences",
  generateBundle() {
    for (const typeface of ["fraunces", "inter"]) {
      const source = readFileSync(`node_modules/@fontsource-variable/${typeface}/LICENSE`, "utf8");
      this.emitFile({ type: "asset", fileName: `licences/${typeface}.txt`, source });
    }
  },
};

/**
 * Loading these does nothing by itself, so each comes with the first screen that uses it.
 * protocol/zod.ts is the exception: it sets the language of zod's messages.
 */
const ONLY_IF_USED = /\/src\/(core|carrom|craps|tournament|lab|protocol)\/(?!zod\.ts)/;
const treeshake = { moduleSideEffects: [{ test: ONLY_IF_USED, sideEffects: false }] };

/** What the served app and the static site (vite.site.config.ts) have in common. */
export const browserApp = defineConfig({
  logLevel: "warn",
  resolve: {
    alias: [
      { find: /^zod$/, replacement: path.resolve("src/web/shell/zod.ts") },
      { find: "./in-english.ts", replacement: path.resolve("src/web/language/without-english.ts") },
    ],
  },
  plugins: [typefaceLicences, catalogueAssets],
  build: {
    emptyOutDir: true,
    // The content policy allows no data: URLs for fonts or scripts, so nothing is inlined.
    assetsInlineLimit: 0,
    // Its report on slow plugins would greet anyone who first starts on a busy machine.
    rolldownOptions: { checks: { bundlerTimings: false }, treeshake },
    license: { fileName: "licences/scripts.md" },
  },
  // Vite passes none of the options above to a web worker's build.
  worker: { format: "es", rolldownOptions: { treeshake } },
});

export default mergeConfig(browserApp, {
  root: "src/web",
  plugins: [precompress],
  build: { outDir: "../../dist/web" },
});
