// Gives the browser app a file for each catalogue, and the list of them as "virtual:languages".
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { createTranslator } from "../../src/words/translator.ts";
import { languageTags, readCatalogue, withoutComments } from "./catalogues.js";

const LANGUAGES = "virtual:languages";

export const catalogueAssets: Plugin = {
  name: "catalogue-assets",
  resolveId: (id) => (id === LANGUAGES ? `\0${LANGUAGES}` : undefined),
  load(id) {
    if (id !== `\0${LANGUAGES}`) return undefined;
    const languages = languageTags().map((tag) => {
      const text = withoutComments(readCatalogue(tag));
      const translator = createTranslator(tag, text, "none");
      const name = translator.say({ key: "language-name" });
      const direction = translator.say({ key: "language-direction" });
      const unfetched = translator.say({ key: "language-unfetched" });
      // An Indian script takes three bytes a letter, and a plain file server compresses nothing.
      // Some servers would unpack a name that ends in ".gz".
      const asset = { name: `words-${tag}.bin`, source: gzipSync(text, { level: 9 }) };
      const url =
        this.environment.mode === "build"
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", ...asset })}`
          : JSON.stringify(`data:;base64,${asset.source.toString("base64")}`);
      return `{ ...${JSON.stringify({ tag, name, direction, unfetched })}, url: ${url} }`;
    });
    const english = createTranslator("en", withoutComments(readCatalogue("en")), "none");
    const caution = JSON.stringify(english.say({ key: "language-caution" }));
    return `export default [${languages.join(", ")}]; export const ENGLISH_CAUTION = ${caution};`;
  },
};
