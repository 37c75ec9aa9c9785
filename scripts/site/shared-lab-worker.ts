// Vite bundles each web worker alone, so the site would hold the lab's engine twice. As one more
// entry of the page's own build, the lab's worker imports the files that the page has.
import path from "node:path";
import type { Plugin } from "vite";

const WORKER_URL = /new URL\("(\.\/worker\.ts)", import\.meta\.url\)/;

export const sharedLabWorker: Plugin = {
  name: "shared-lab-worker",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/web\/lab\/.*\.tsx?$/, code: WORKER_URL },
    handler(code, importer) {
      return code.replace(WORKER_URL, (_, file: string) => {
        const id = path.resolve(path.dirname(importer), file);
        return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id })}`;
      });
    },
  },
};
