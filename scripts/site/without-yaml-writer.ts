// The site only reads YAML, but each of the library's nodes has a method that writes it, and a
// bundler keeps methods. Reading calls one only for a plain object's key, and we read into Maps.
import path from "node:path";
import type { Plugin } from "vite";

/** Each of these exports one function, under the file's own name. */
const WRITERS = /node_modules\/yaml\/.*\/stringify(Collection|Document|Number|Pair|String)\.js$/;

export const withoutYamlWriter: Plugin = {
  name: "without-yaml-writer",
  enforce: "pre",
  load: {
    filter: { id: WRITERS },
    handler: (id) => `export const ${path.basename(id, ".js")} = null;`,
  },
};
