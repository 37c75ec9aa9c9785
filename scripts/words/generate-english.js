// Makes the English catalogue a module, so that Node can import it and a wrong key is a type error.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import {
  CATALOGUES,
  entriesOf,
  parametersOf,
  readCatalogue,
  withoutComments,
} from "./catalogues.js";

const GENERATED = path.join(CATALOGUES, "../english.generated.ts");

export function generateEnglish() {
  const catalogue = readCatalogue("en");
  const entries = entriesOf(catalogue);
  const fields = [...entries.keys()]
    .filter((key) => !key.startsWith("-"))
    .map((key) => {
      const params = parametersOf(entries, key).map((name) => `"${name}": Words | number`);
      return `  "${key}": ${params.length > 0 ? `{ ${params.join("; ")} }` : "undefined"};`;
    });
  const source = [
    "// Made from catalogues/en.ftl by every build and check. Edit that file.",
    'import type { Words } from "./phrase.ts";',
    `export interface Params {\n${fields.join("\n")}\n}`,
    `export const CATALOGUE: string = ${JSON.stringify(withoutComments(catalogue))};\n`,
  ].join("\n");
  // A newer file would start a needless build.
  if (!existsSync(GENERATED) || readFileSync(GENERATED, "utf8") !== source) {
    writeFileSync(GENERATED, source);
  }
}
