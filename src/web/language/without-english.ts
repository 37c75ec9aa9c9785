// Takes the place of words/in-english.ts in the browser, which holds one catalogue at a time.
// So a refusal that is made in the page has its `message` in the page's language.
import type { Words } from "../../words/index.ts";
import type { Translator } from "../../words/translator.ts";

let translator: Translator | undefined;

export function setMessageTranslator(latest: Translator): void {
  translator = latest;
}

/** A worker has no catalogue. The page says its refusals from their keys. */
export function english(words: Words): string {
  return translator?.say(words) ?? JSON.stringify(words);
}
