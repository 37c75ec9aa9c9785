// A browser fetches one catalogue only, so its build replaces this file: see vite.config.ts.
import { CATALOGUE } from "./english.generated.ts";
import type { Words } from "./phrase.ts";
import { createTranslator, type Translator } from "./translator.ts";

/** Made when first needed, so that a command which says nothing from it starts no slower. */
let translator: Translator | undefined;

/** What programs and the terminal are told. */
export function english(words: Words): string {
  translator ??= createTranslator("en", CATALOGUE, "none");
  return translator.say(words);
}
