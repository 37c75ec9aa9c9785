// The static site, which `parlour site` copies. docs/site.md says how it works.
import { defineConfig, mergeConfig, type Plugin } from "vite";
import { installable } from "./scripts/site/installable.ts";
import { oneLicenceFile } from "./scripts/site/licences.ts";
import { seal } from "./scripts/site/seal.ts";
import { withoutCallSchemas } from "./scripts/site/without-call-schemas.ts";
import { withoutYamlWriter } from "./scripts/site/without-yaml-writer.ts";
import { WORKER } from "./src/commands/site-files.ts";
import { browserApp } from "./vite.config.ts";

/** Only invitations draw a QR code, but a CommonJS package is kept even when it is unused. */
const withoutQrCodes: Plugin = {
  name: "without-qr-codes",
  enforce: "pre",
  load: { filter: { id: /node_modules\/qrcode\// }, handler: () => "export const create = null;" },
};

const site = defineConfig({
  root: "src/web/site",
  mode: "site",
  base: "./",
  plugins: [
    withoutCallSchemas,
    withoutQrCodes,
    withoutYamlWriter,
    installable,
    oneLicenceFile,
    seal,
  ],
  build: {
    outDir: "../../../dist/site",
    rolldownOptions: {
      input: { index: "src/web/site/index.html", sw: "src/web/site/service-worker/worker.ts" },
      // site/main.ts imports the first screens outright, on purpose.
      checks: { ineffectiveDynamicImport: false },
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? WORKER : "assets/[name]-[hash].js"),
      },
    },
  },
  worker: { rolldownOptions: { output: { comments: false } } },
});

export default mergeConfig(browserApp, site);
