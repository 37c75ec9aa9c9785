// Vite bundles each worker apart, with its own copy of the engines. Here a worker is one more entry
// of the page's bundle, so the two share their code.
import path from "node:path";
import type { Plugin } from "vite";

const WORKER_URL = /(?<=new Worker\()new URL\("(.+?)", import\.meta\.url\)/;

export const sharedWorkers: Plugin = {
  name: "shared-workers",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/web\//, code: WORKER_URL },
    handler(code, id) {
      return code.replace(WORKER_URL, (_, file: string) => {
        const chunk = this.emitFile({ type: "chunk", id: path.resolve(path.dirname(id), file) });
        return `import.meta.ROLLUP_FILE_URL_${chunk}`;
      });
    },
  },
};
