import { isAccount, joinedInEnglish } from "../../carrom/index.ts";
import type { Words } from "../../words/index.ts";
import { locale, say } from "../language/words.ts";

/** Says what `describeEvent` gives: as one sentence in English, and otherwise as several. */
export function sayRuling(words: Words): string {
  if (locale() === "en-GB") return joinedInEnglish(words, say);
  return say(isAccount(words) ? words.flat() : words);
}
